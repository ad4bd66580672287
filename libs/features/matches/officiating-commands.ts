import { command, type CommandType } from '@throwdown/runtime';
import * as rulings from './officiating';
import { inLeagueOf, type MatchRef } from './stream';

function rulingCommand<Input>(
  ruling: rulings.Ruling<Input>,
): CommandType<Input & MatchRef, MatchRef & { position: string }> {
  return command((platform, input: Input & MatchRef, caller) =>
    inLeagueOf(platform, input.matchId, caller, (unit) => ruling(unit, caller, input)),
  );
}

export const CloseRound = rulingCommand(rulings.closeRound);
export const ExtendDeadline = rulingCommand(rulings.extendDeadline);
export const PauseMatch = rulingCommand(rulings.pauseMatch);
export const ResumeMatch = rulingCommand(rulings.resumeMatch);
export const ForfeitMatch = rulingCommand(rulings.forfeitMatch);
export const EnterRound = rulingCommand(rulings.enterRound);
export const RecordResult = rulingCommand(rulings.recordResult);
export const CorrectResult = rulingCommand(rulings.correctResult);
export const CorrectRecord = rulingCommand(rulings.correctRecord);
export const VoidMatch = rulingCommand(rulings.voidMatch);
export const RuleOnSentence = rulingCommand(rulings.ruleOnSentence);
export const RuleOnAppeal = rulingCommand(rulings.ruleOnAppeal);
