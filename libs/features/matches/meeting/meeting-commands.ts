import type { Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse } from '@throwdown/kernel';
import type { Match } from '@throwdown/referee';
import { command, Hook } from '@throwdown/runtime';
import { officialsOf } from '../officiating/authority';
import { answerMoreTime } from '../officiating/rulings';
import { asPlayerOf, move, plainMove } from '../play/play-commands';
import { decideMatch, matchStream, ofMatch } from '../stream';

/** For a feature that keeps a match's window too, such as a stage's calendar. */
export type OnMoreTime = (unit: Unit, match: Match, byAccountId: string | null) => Promise<void>;
export const whenMoreTimeGranted = new Hook<OnMoreTime>();

export const ProposeTime = command(
  'PLAYER',
  ofMatch,
  (platform, { matchId, at }: Schema.MatchTimeInput, caller) =>
    move(platform, matchId, caller, ({ playerId }) => ({ type: 'ProposeTime', playerId, at })),
);

export const AcceptTime = command(
  'PLAYER',
  ofMatch,
  (platform, { matchId, at }: Schema.MatchTimeInput, caller) =>
    move(platform, matchId, caller, ({ playerId }) => ({ type: 'AcceptTime', playerId, at })),
);

export const DeclineTime = plainMove('DeclineTime');

export const RequestMoreTime = command(
  'PLAYER',
  ofMatch,
  (platform, { matchId, days }: Schema.MoreTimeRequestInput, caller) =>
    asPlayerOf(platform, matchId, caller, async ({ unit, playerId }) => {
      if ((await officialsOf(unit, [unit.leagueId])).length === 0)
        return refuse('NO_ORGANIZER', 'This league has no organizer to ask.');
      const decided = await decideMatch(unit, matchId, { type: 'AskForTime', playerId, days });
      return decided.ok ? ok({ matchId }) : decided;
    }),
);

export const AnswerMoreTime = command(
  'ORGANIZER',
  ofMatch,
  (platform, input: Schema.MoreTimeAnswerInput, caller) =>
    platform.log.append(caller.leagueId, caller, async (unit) => {
      const answered = await answerMoreTime(unit, caller, input);
      const match = answered.ok && input.grant && (await unit.load(matchStream, input.matchId));
      if (match) {
        for (const listener of whenMoreTimeGranted.listeners(platform))
          await listener(unit, match, caller.accountId);
      }
      return answered;
    }),
);
