import type { Context } from '@throwdown/graphql';
import { isStillIn, type LoadedMatch, viewerSeatId } from '@throwdown/matches';
import { currentRound, isOver, type Match } from '@throwdown/referee';

/**
 * A player, as far as private talk goes. What they were told is tied to their account as well as their seat, since
 * an organizer can hand a seat to another account, by a claim link or a merge.
 */
export interface Reader {
  readonly seatId: string;
  /** Null for a house bot. */
  readonly accountId: string | null;
  /** The round in which they went out, or else the open one: they may be out of the next by the time it is read. */
  readonly lastRound: number;
  /** A chat of two goes with the seat alone, since a player may come to it by a link and later with an account. */
  readonly bySeat?: boolean;
}

/** One stretch of a player's membership of a team. */
export interface Stint {
  readonly teamId: string;
  readonly playerId: string;
  readonly accountId: string | null;
  readonly joinedSeq: number;
  readonly joinedRound: number;
  readonly leftSeq: number | null;
  readonly leftRound: number | null;
  readonly thrownOut: boolean;
  /** When they were last handed the whip, or 0. */
  readonly appointedSeq: number;
}

/** Where something stands in a team's history. */
export interface Moment {
  readonly seq: number;
  readonly round: number;
}

export function hasTalk({ game, terms }: Match): boolean {
  return game.bargaining && terms.mode === 'ONLINE';
}

export function hasChat({ game, terms }: Match): boolean {
  return !game.bargaining && terms.mode === 'ONLINE';
}

export function canAct(match: Match, reader: Reader | null): reader is Reader {
  return reader !== null && !isOver(match) && isStillIn(match, reader.seatId);
}

export function readerAt(match: Match, seatId: string, accountId: string | null): Reader {
  return {
    seatId,
    accountId,
    lastRound: match.eliminations.get(seatId)?.round ?? currentRound(match),
    bySeat: hasChat(match),
  };
}

/** Null for anyone without a seat, organizers included, and for a token that may not play. */
export async function viewerAsReader(context: Context, match: LoadedMatch): Promise<Reader | null> {
  const { scopes, accountId, link } = await context.caller();
  // Pledges give a throw away, and mail can be forwarded.
  if (link && match.state.game.bargaining) return null;
  const seatId = scopes.includes('PLAY') ? await viewerSeatId(context, match) : null;
  return seatId === null ? null : readerAt(match.state, seatId, accountId);
}

export function ownStints(stints: readonly Stint[], reader: Reader | null): Stint[] {
  return stints.filter(
    ({ playerId, accountId }) => playerId === reader?.seatId && accountId === reader.accountId,
  );
}

export function covers({ joinedSeq, leftSeq }: Stint, seq: number): boolean {
  return joinedSeq < seq && seq < (leftSeq ?? Infinity);
}

/** Tells which calls and pledges a reader may see. Those of the round in which they joined still stood, so they see them all. */
export function windowOf(stints: readonly Stint[], reader: Reader): (moment: Moment) => boolean {
  const own = ownStints(stints, reader);
  return ({ seq, round }) =>
    round <= reader.lastRound &&
    own.some(({ joinedRound, leftSeq }) => joinedRound <= round && seq < (leftSeq ?? Infinity));
}
