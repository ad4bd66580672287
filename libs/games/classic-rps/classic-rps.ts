import {
  beginDuel,
  type Duel,
  doubtRace,
  duelOutcome,
  endOfRace,
  evolveDuel,
  forfeits,
  HANDS,
  pointsOf,
  readHand,
  scoreDuel,
  targetSchema,
} from '@throwdown/game-basics';
import { type Game, refuse } from '@throwdown/kernel';
import { z } from 'zod';

const MAX_FIXED_THROWS = 1000;

const throwsSchema = z
  .int('The number of throws is a whole number.')
  .min(1, 'Play at least 1 throw.')
  .max(MAX_FIXED_THROWS, 'Play at most 1,000 throws.');

const settings = z
  .strictObject({ target: targetSchema.nullish(), throws: throwsSchema.nullish() })
  .refine(({ target, throws }) => !(target && throws), 'Play to a target or a number of throws, not both.')
  .transform(({ target, throws }) => ({ target: throws ? null : (target ?? 2), throws: throws ?? null }));

interface ClassicBoard extends Duel {
  readonly throws: number | null;
}

export const classicRps: Game<ClassicBoard> = {
  id: 'CLASSIC_RPS',
  name: 'Classic RPS',
  rulesVersion: 1,
  ratingSystem: 'GLICKO_2',
  players: { min: 2, max: 2 },
  choices: HANDS,
  settings,
  bargaining: false,

  readThrow: readHand,
  handOf: (choice) => choice,
  begin(terms) {
    const { target, throws } = terms.settings as z.output<typeof settings>;
    // With a fixed number of throws, a win by forfeit stands for a majority of them.
    return { ...beginDuel(terms, target ?? Math.floor((throws ?? 0) / 2) + 1), throws };
  },
  evolve: evolveDuel,
  wait: (board) => ({ kind: 'THROW', playerIds: new Set(board.terms.playerIds) }),
  score: (_board, throws) => scoreDuel(throws),
  decide: () => refuse('NOT_IN_THIS_GAME', 'Classic RPS has no challenges.'),
  timeOut: forfeits,
  outcome(board) {
    if (board.throws === null) return duelOutcome(board, endOfRace(board));
    return duelOutcome(board, board.rounds >= board.throws ? 'PLAYED_OUT' : null);
  },
  target: (board) => board.target,
  doubtScore(board, points, playedOut) {
    if (board.throws === null) return doubtRace(board, points, playedOut);
    const total = points.reduce((sum, each) => sum + each, 0);
    return total > board.throws ? `${board.throws} throws cannot score ${total} points.` : null;
  },
  view: (board, playerId) => ({ points: pointsOf(board, playerId) }),
};
