import { implement, readPage, toConnection } from '@throwdown/graphql';
import {
  anteChangeOf,
  choicesOf,
  currentRound,
  formatDividend,
  isToMove,
  resultOf,
  stakesOf,
  storyOf,
} from '@throwdown/referee';
import { findSeatId, IdsNamed, viewerSeatId } from '../seating';
import { pageOfSeats, remainingCount, type Round, roundCount, roundOf, type Seat, seatOf } from './grid';
import { reviewOf } from './review';
import { type ThrowView, throwView } from './throws';

declare module '@throwdown/graphql' {
  interface Models {
    Seat: Seat;
    MatchRound: Round;
    Throw: ThrowView;
  }
}

export const gridResolvers = implement('grid.graphql', import.meta.url, {
  Match: {
    playerCount: ({ state }) => state.seats.size,
    remainingCount: ({ state }) => remainingCount(state),
    closedRoundCount: ({ state }) => state.rounds.size,
    story: ({ state }) =>
      state.game.bargaining && state.outcome && !state.voided && state.rounds.size > 0
        ? storyOf(state)
        : null,
    async seats(match, { remaining, search, toMove, ...args }, { query, now }) {
      const { seats, eliminations, terms } = match.state;
      const stillIn = remaining === false ? 0 : remainingCount(match.state);
      const at = now();
      const wanted = (id: string): boolean =>
        eliminations.has(id) !== remaining && (toMove == null || isToMove(match.state, id, at) === toMove);
      const named = search ? await query(IdsNamed, { leagueId: match.leagueId, search }) : null;
      const candidates = named ?? (toMove == null ? null : terms.playerIds);
      const found = candidates && new Set(candidates.filter((id) => seats.has(id) && wanted(id)));
      return pageOfSeats(match.state, args, {
        total: found?.size ?? stillIn + (remaining === true ? 0 : eliminations.size),
        includes: (id) => found?.has(id) ?? wanted(id),
        nodeOf: (id) => seatOf(match, id),
      });
    },
    async seat(match, { playerId }, context) {
      const seatId = await findSeatId(context, match.state, playerId);
      return seatId === null ? null : seatOf(match, seatId);
    },
    async viewerSeat(match, _, context) {
      const seatId = await viewerSeatId(context, match);
      return seatId === null ? null : seatOf(match, seatId);
    },
    async viewerStakes(match, _, context) {
      const seatId = await viewerSeatId(context, match);
      const stakes = seatId === null ? null : stakesOf(match.state, seatId);
      if (!stakes) return null;
      return {
        earned: stakes.earned.toFraction(),
        ifEliminated: stakes.ifEliminated.toFraction(),
        ifOneGoesOut: stakes.ifOneGoesOut.toFraction(),
        ifSoleSurvivor: stakes.ifSoleSurvivor.toFraction(),
      };
    },
    rounds(match, args) {
      const page = readPage(args, 'number');
      const total = roundCount(match.state);
      const cursor = Math.floor(page.after?.[0] ?? (page.backwards ? Infinity : 0));
      const from = page.backwards ? Math.min(cursor - 1, total) : Math.max(cursor + 1, 1);
      const [left, step] = page.backwards ? [from, -1] : [total - from + 1, 1];
      const rounds = Array.from({ length: Math.min(page.limit, left) }, (_, index) =>
        roundOf(match, from + step * index),
      );
      return toConnection(rounds, page, ({ number }) => [number], total);
    },
    round: (match, { number }) =>
      number >= 1 && number <= roundCount(match.state) ? roundOf(match, number) : null,
    lastRound: (match) => (match.state.rounds.size > 0 ? roundOf(match, match.state.rounds.size) : null),
  },
  Seat: {
    choices: ({ match, playerId }) => choicesOf(match.state, playerId),
    sealedThrow: ({ match, playerId }, _, context) =>
      match.state.sealed.has(playerId)
        ? throwView(match, currentRound(match.state), playerId, context)
        : null,
    toMove: ({ match, playerId }, _, { now }) => isToMove(match.state, playerId, now()),
    readyUntil({ match, playerId }, _, { now }) {
      const until = match.state.ready?.get(playerId) ?? 0;
      return until > now() ? until : null;
    },
    conceded: ({ match, playerId }) => match.state.concessions.has(playerId),
    eliminatedIn: ({ match, playerId }) => match.state.eliminations.get(playerId)?.round,
    eliminationCause: ({ match, playerId }) => match.state.eliminations.get(playerId)?.cause,
    result: ({ match, playerId }) => resultOf(match.state, playerId),
    anteChange: ({ match, playerId }) => anteChangeOf(match.state, playerId)?.toFraction(),
    review: ({ match, playerId }, _, context) => reviewOf(match, playerId, context),
  },
  MatchRound: {
    closed: ({ result }) => result !== undefined,
    closedAt: ({ result }) => result?.closedAt,
    dividend: ({ result }) => result?.dividend && formatDividend(result.dividend),
    noThrows: ({ result }) => result?.noThrows,
    remainingCount: ({ match, result }) => result?.dividend?.survivors ?? remainingCount(match.state),
    tally: ({ match, result }) =>
      match.state.game.choices.flatMap((choice) =>
        result?.tally[choice] ? { choice, count: result.tally[choice] } : [],
      ),
    scores({ match, number }) {
      const { game, board, rounds, terms } = match.state;
      if (game.target(board) === null) return [];
      const played = rounds.take(number);
      return terms.playerIds.map((playerId) => ({
        playerId,
        points: played.count(({ scorerId }) => scorerId === playerId),
      }));
    },
    throws({ match, number, result }, args, context) {
      const throws = result?.throws ?? match.state.sealed;
      return pageOfSeats(match.state, args, {
        total: throws.size,
        includes: (id) => throws.has(id),
        nodeOf: (id) => throwView(match, number, id, context),
      });
    },
    eliminated: ({ match, number, result }, args) =>
      pageOfSeats(match.state, args, {
        total: result?.dividend?.eliminated ?? 0,
        includes: (id) => match.state.eliminations.get(id)?.round === number,
        nodeOf: (id) => seatOf(match, id),
      }),
  },
});
