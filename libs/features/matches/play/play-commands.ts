import type { Caller } from '@throwdown/access';
import type { Unit, Written } from '@throwdown/event-log';
import { ok, type Result } from '@throwdown/kernel';
import { type Match, type MatchAction, throwOf } from '@throwdown/referee';
import { undeclaredCommand as command, type Platform, playerIn } from '@throwdown/runtime';
import { newSalt } from './salt';
import { seatIdsIn } from '../seating';
import { decideMatch, inLeagueOf, type MatchRef, matchStream, NO_SUCH_MATCH } from '../stream';

export interface ThrowInput extends MatchRef {
  readonly round: number;
  readonly choice: string;
}

interface Turn {
  readonly unit: Unit;
  readonly match: Match;
  readonly playerId: string;
}

export function asPlayerOf<Value extends object>(
  platform: Platform,
  matchId: string,
  caller: Caller,
  work: (turn: Turn) => Promise<Result<Value>>,
): Promise<Written<Value>> {
  return inLeagueOf(platform, matchId, caller, async (unit) => {
    const player = playerIn(caller, unit.leagueId);
    if (!player.ok) return player;
    const match = await unit.load(matchStream, matchId);
    if (!match) return NO_SUCH_MATCH;
    const [playerId = player.value] = await seatIdsIn(unit, match, [player.value]);
    return work({ unit, match, playerId });
  });
}

/** Makes a move as the caller's player. */
export function move(
  platform: Platform,
  matchId: string,
  caller: Caller,
  actionOf: (turn: Turn) => MatchAction | Promise<MatchAction>,
): Promise<Written<MatchRef>> {
  return asPlayerOf(platform, matchId, caller, async (turn) => {
    const decided = await decideMatch(turn.unit, matchId, await actionOf(turn));
    return decided.ok ? ok({ matchId }) : decided;
  });
}

export const SubmitThrow = command((platform, { matchId, round, choice }: ThrowInput, caller) =>
  asPlayerOf(platform, matchId, caller, async ({ unit, playerId }) => {
    const salt = newSalt();
    const withoutAccount = caller.accountId === null;
    const decided = await decideMatch(unit, matchId, {
      type: 'Throw',
      playerId,
      round,
      choice,
      salt,
      withoutAccount,
    });
    if (!decided.ok) return decided;
    return ok({ matchId, commitment: throwOf(decided.value, round, playerId, null)?.commitment ?? null });
  }),
);

export const Concede = command((platform, { matchId }: MatchRef, caller) =>
  move(platform, matchId, caller, ({ playerId }) => ({ type: 'Concede', playerId })),
);

export const SayReady = command((platform, { matchId }: MatchRef, caller) =>
  move(platform, matchId, caller, ({ playerId }) => ({ type: 'Ready', playerId })),
);
