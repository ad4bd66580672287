import { undeclaredCommand as command, type CommandType, organizes } from '@throwdown/runtime';
import { collectThrows } from '../deadlines/collect-throws';
import * as rulings from './rulings';
import { inLeagueOf, type MatchRef, matchStream } from '../stream';

function rulingCommand<Input>(
  ruling: rulings.Ruling<Input>,
): CommandType<Input & MatchRef, MatchRef & { position: string }> {
  return command((platform, input: Input & MatchRef, caller) =>
    inLeagueOf(platform, input.matchId, caller, (unit) => ruling(unit, caller, input)),
  );
}

export const CloseRound = command(async (platform, input: MatchRef & { round: number }, caller) => {
  const { matchId } = input;
  const leagueId = await platform.log.leagueOf(matchStream, matchId);
  if (leagueId !== null && organizes(caller, leagueId))
    await collectThrows(platform, { matchId, deadline: null });
  return inLeagueOf(platform, matchId, caller, (unit) => rulings.closeRound(unit, caller, input));
});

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
