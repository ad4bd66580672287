import type { Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { command, Hook, type WritingCommand } from '@throwdown/runtime';
import { collectThrows } from '../deadlines/collect-throws';
import * as rulings from './rulings';
import { type MatchRef, ofMatch } from '../stream';

function rulingCommand<Input extends MatchRef>(
  ruling: rulings.Ruling<Input>,
  role: 'ORGANIZER' | 'SCOREKEEPER' = 'ORGANIZER',
): WritingCommand<Input, rulings.Ruled> {
  return command(role, ofMatch, ({ log }, input: Input, caller) =>
    log.append(caller.leagueId, caller, (unit) => ruling(unit, caller, input)),
  );
}

/** For a feature that publishes a match's window, such as a stage's calendar. */
export const whenDeadlineMoved = new Hook<(unit: Unit, matchId: string) => Promise<void>>();

function clockCommand<Input extends MatchRef>(
  ruling: rulings.Ruling<Input>,
): WritingCommand<Input, MatchRef> {
  return command('ORGANIZER', ofMatch, (platform, input: Input, caller) =>
    platform.log.append(caller.leagueId, caller, async (unit) => {
      const ruled = await ruling(unit, caller, input);
      for (const listener of ruled.ok ? whenDeadlineMoved.listeners(platform) : [])
        await listener(unit, input.matchId);
      return ruled;
    }),
  );
}

export const CloseRound = command(
  'ORGANIZER',
  ofMatch,
  async (platform, input: Schema.RoundCloseInput, caller) => {
    await collectThrows(platform, { matchId: input.matchId, deadline: null });
    return platform.log.append(caller.leagueId, caller, (unit) => rulings.closeRound(unit, caller, input));
  },
);

export const ExtendDeadline = clockCommand(rulings.extendDeadline);
export const PauseMatch = clockCommand(rulings.pauseMatch);
export const ResumeMatch = clockCommand(rulings.resumeMatch);
export const ForfeitMatch = rulingCommand(rulings.forfeitMatch);
export const EnterRound = rulingCommand(rulings.enterRound, 'SCOREKEEPER');
export const RecordResult = rulingCommand(rulings.recordResult, 'SCOREKEEPER');
export const CorrectResult = rulingCommand(rulings.correctResult);
export const CorrectRecord = rulingCommand(rulings.correctRecord);
export const VoidMatch = rulingCommand(rulings.voidMatch);
export const RuleOnSentence = rulingCommand(rulings.ruleOnSentence);
export const RuleOnAppeal = rulingCommand(rulings.ruleOnAppeal);
