import type { Hand } from '@throwdown/classic-strategies';
import { HANDS } from '@throwdown/game-basics';
import { implement } from '@throwdown/graphql';
import type { SeatAnalysis, ThrowAnalysis } from '@throwdown/word-strategies';
import { DailyPuzzle, type DatedPuzzle } from './daily-puzzle';
import { Analyses, hasAnalysis } from './seat-reports';

declare module '@throwdown/graphql' {
  interface Models {
    SeatAnalysis: SeatAnalysis;
    ThrowAnalysis: ThrowAnalysis;
    Puzzle: DatedPuzzle;
  }
}

const named = (hands: readonly Hand[]): string[] => hands.map((hand) => HANDS[hand]);

export const analysisResolvers = implement('analysis.graphql', import.meta.url, {
  Query: { dailyPuzzle: (_, { day }, { query }) => query(DailyPuzzle, day ?? null) },
  Seat: {
    analysis: ({ match, playerId }, _, { load }) =>
      hasAnalysis(match.state)
        ? load(Analyses, { leagueId: match.leagueId, matchId: match.id, playerId })
        : null,
  },
  ThrowAnalysis: {
    opponentHands: ({ opponentHands }) => named(opponentHands),
    handsAfter: ({ handsAfter }) => named(handsAfter),
  },
  Puzzle: { opponentHands: ({ opponentHands }) => named(opponentHands) },
});
