import type { Unit, Written } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { ok, type Result } from '@throwdown/kernel';
import { type Match, type MatchAction, throwOf } from '@throwdown/referee';
import { type Actor, command, type Platform, type WritingCommand } from '@throwdown/runtime';
import { newSalt } from './salt';
import { seatIdsIn } from '../seating';
import { decideMatch, type MatchRef, matchStream, NO_SUCH_MATCH, ofMatch } from '../stream';

interface Turn {
  readonly unit: Unit;
  readonly match: Match;
  readonly playerId: string;
}

/** The match, and the id under which the caller's player sits in it, if they do. Null if there is no such match. */
export async function turnOf(
  unit: Unit,
  matchId: string,
  { playerId }: Actor<'PLAYER'>,
): Promise<Turn | null> {
  const match = await unit.load(matchStream, matchId);
  if (!match) return null;
  const [seatId = playerId] = await seatIdsIn(unit, match, [playerId]);
  return { unit, match, playerId: seatId };
}

export function asPlayerOf<Value extends object>(
  { log }: Platform,
  matchId: string,
  caller: Actor<'PLAYER'>,
  work: (turn: Turn) => Promise<Result<Value>>,
): Promise<Written<Value>> {
  return log.append(caller.leagueId, caller, async (unit) => {
    const turn = await turnOf(unit, matchId, caller);
    return turn ? work(turn) : NO_SUCH_MATCH;
  });
}

/** Makes a move as the caller's player. */
export function move(
  platform: Platform,
  matchId: string,
  caller: Actor<'PLAYER'>,
  actionOf: (turn: Turn) => MatchAction | Promise<MatchAction>,
): Promise<Written<MatchRef>> {
  return asPlayerOf(platform, matchId, caller, async (turn) => {
    const decided = await decideMatch(turn.unit, matchId, await actionOf(turn));
    return decided.ok ? ok({ matchId }) : decided;
  });
}

export const SubmitThrow = command(
  'PLAYER',
  ofMatch,
  (platform, { matchId, round, choice }: Schema.ThrowSubmitInput, caller) =>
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

/** A move that says nothing but who makes it. */
export function plainMove(
  type: 'Concede' | 'Ready' | 'Unready' | 'DeclineTime' | 'AcceptVerdict',
): WritingCommand<MatchRef, MatchRef> {
  return command('PLAYER', ofMatch, (platform, { matchId }: MatchRef, caller) =>
    move(platform, matchId, caller, ({ playerId }) => ({ type, playerId })),
  );
}

export const Concede = plainMove('Concede');
export const SayReady = plainMove('Ready');
export const TakeBackReady = plainMove('Unready');
