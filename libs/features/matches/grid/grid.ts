import { type Connection, type Context, type PageArgs, readPage, toConnection } from '@throwdown/graphql';
import { Players } from '@throwdown/leagues';
import {
  anteChangeOf,
  choicesOf,
  currentRound,
  formatDividend,
  isToMove,
  type Match,
  resultOf,
  seatViewOf,
  throwOf,
  waitOf,
} from '@throwdown/referee';
import { dateOf } from '../dates';
import type { LoadedMatch } from '../matches';
import { reviewOf } from './review';

// The parts of a match's grid as the API shows them. A field that is a function is worked out only if asked for.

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

/**
 * Whether the viewer made this sealed throw, with a token that may play. An organizer can copy a claim link or
 * merge two players, so neither shows a choice that was made before, or one that the real player goes on to make
 * by mail.
 */
async function isOwnThrow(
  { leagueId, state }: LoadedMatch,
  playerId: string,
  context: Context,
): Promise<boolean> {
  const { players, scopes } = await context.caller();
  if (players.get(leagueId) !== playerId || !scopes.includes('PLAY')) return false;
  const claimedAt = (await context.load(Players, playerId))?.claimedAt;
  const { sealedAt = 0, withoutAccount } = state.sealed.get(playerId) ?? {};
  return !claimedAt || (claimedAt.getTime() < sealedAt && !withoutAccount);
}

function throwView(
  match: LoadedMatch,
  round: number,
  playerId: string,
  context: Context,
): { playerId: string } {
  const { state } = match;
  const thrown = { playerId, ...throwOf(state, round, playerId, null) };
  if (round !== currentRound(state)) return thrown;
  const secret = (part: 'choice' | 'salt') => async (): Promise<string | null | undefined> => {
    const viewerId = (await isOwnThrow(match, playerId, context)) ? playerId : null;
    return throwOf(state, round, playerId, viewerId)?.[part];
  };
  return Object.assign(thrown, { choice: secret('choice'), salt: secret('salt') });
}

export function seatView(match: LoadedMatch, playerId: string, context: Context): { playerId: string } {
  const { state } = match;
  const now = context.platform.clock.now();
  const out = state.eliminations.get(playerId);
  const readyUntil = state.ready?.get(playerId) ?? 0;
  const seat = {
    matchId: match.id,
    playerId,
    ...seatViewOf(state, playerId),
    choices: () => choicesOf(state, playerId),
    sealedThrow: state.sealed.has(playerId) ? throwView(match, currentRound(state), playerId, context) : null,
    toMove: isToMove(state, playerId, now),
    readyUntil: readyUntil > now ? new Date(readyUntil) : null,
    conceded: state.concessions.has(playerId),
    eliminatedIn: out?.round,
    eliminationCause: out?.cause,
    result: resultOf(state, playerId),
    anteChange: () => anteChangeOf(state, playerId)?.toFraction(),
    review: () => reviewOf(match, playerId, context),
  };
  return seat;
}

/** How many rounds there are to show: those that have closed, and the open one. */
export function roundCount(match: Match): number {
  return match.rounds.size + (waitOf(match)?.kind === 'THROW' ? 1 : 0);
}

function scoresAfter({ game, board, rounds, terms }: Match, number: number): object[] {
  if (game.target(board) === null) return [];
  const played = rounds.take(number);
  return terms.playerIds.map((playerId) => ({
    playerId,
    points: played.count(({ scorerId }) => scorerId === playerId),
  }));
}

export function roundView(match: LoadedMatch, number: number, context: Context): { number: number } {
  const { state } = match;
  const closed = state.rounds.get(number - 1);
  const throws = closed?.throws ?? state.sealed;
  const round = {
    number,
    closed: closed !== undefined,
    closedAt: dateOf(closed?.closedAt),
    dividend: closed?.dividend && formatDividend(closed.dividend),
    scorerId: closed?.scorerId,
    tally: state.game.choices.flatMap((choice) =>
      closed?.tally[choice] ? { choice, count: closed.tally[choice] } : [],
    ),
    scores: () => scoresAfter(state, number),
    remainingCount: closed?.dividend?.survivors ?? state.seats.size - state.eliminations.size,
    noThrows: closed?.noThrows,
    throws: (args: PageArgs) =>
      pageOfSeats(state, args, {
        total: throws.size,
        includes: (id) => throws.has(id),
        nodeOf: (id) => throwView(match, number, id, context),
      }),
    eliminated: (args: PageArgs) =>
      pageOfSeats(state, args, {
        total: closed?.dividend?.eliminated ?? 0,
        includes: (id) => state.eliminations.get(id)?.round === number,
        nodeOf: (id) => seatView(match, id, context),
      }),
  };
  return round;
}
