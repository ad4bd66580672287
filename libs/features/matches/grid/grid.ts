import { type Connection, type PageArgs, readPage, toConnection } from '@throwdown/graphql';
import type { SeatView } from '@throwdown/kernel';
import { type ClosedRound, type Match, seatViewOf, waitOf } from '@throwdown/referee';
import type { LoadedMatch } from '../matches';

export interface Seat extends SeatView {
  readonly match: LoadedMatch;
  readonly matchId: string;
  readonly leagueId: string;
  readonly playerId: string;
}

export interface Round {
  readonly match: LoadedMatch;
  readonly number: number;
  /** Undefined while the round is open. */
  readonly result: ClosedRound | undefined;
  readonly scorerId: string | null | undefined;
}

interface Selection<Node> {
  readonly total: number;
  includes(playerId: string): boolean;
  nodeOf(playerId: string): Node;
}

/** Pages over some of the seats, in seat order. It stops when the page is full, however large the field. */
export function pageOfSeats<Node extends { playerId: string }>(
  { terms, seats }: Match,
  args: PageArgs,
  { total, includes, nodeOf }: Selection<Node>,
): Connection<Node> {
  const page = readPage(args, 'number');
  const wanted = Math.min(page.limit, total);
  const nodes: Node[] = [];
  for (
    let seat = Math.max(0, (page.after?.[0] ?? -1) + 1);
    seat < seats.size && nodes.length < wanted;
    seat++
  ) {
    const playerId = terms.playerIds[seat];
    if (playerId !== undefined && includes(playerId)) nodes.push(nodeOf(playerId));
  }
  return toConnection(nodes, page, ({ playerId }) => [seats.get(playerId) ?? 0], total);
}

/** How many rounds there are to show: those that have closed, and the open one. */
export function roundCount(match: Match): number {
  return match.rounds.size + (waitOf(match)?.kind === 'THROW' ? 1 : 0);
}

export function roundOf(match: LoadedMatch, number: number): Round {
  const result = match.state.rounds.get(number - 1);
  return { match, number, result, scorerId: result?.scorerId };
}

export function seatOf(match: LoadedMatch, playerId: string): Seat {
  const { id: matchId, leagueId, state } = match;
  return { match, matchId, leagueId, playerId, ...seatViewOf(state, playerId) };
}

export function remainingCount({ seats, eliminations }: Match): number {
  return seats.size - eliminations.size;
}
