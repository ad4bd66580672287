import { outcomeOf } from '@throwdown/game-basics';
import { type Ending, ok, type Outcome, refuse, type Result } from '@throwdown/kernel';
import type { StatedResult } from './commands';
import type { Match } from './match';

const MAX_POINTS = 10_000;

/** The outcome that an organizer's statement of a result comes to. */
export function statedOutcome(
  match: Match,
  { scores, ending: how, winnerId: named }: StatedResult,
): Result<Outcome> {
  const { terms, game } = match;
  const target = game.target(match.board);
  if (target === null)
    return refuse('NOT_IN_THIS_GAME', `${game.name} has no score: its result comes from its throws.`);

  const points = Object.fromEntries(scores.map((score) => [score.playerId, score.points]));
  if (scores.length !== 2 || !terms.playerIds.every((id) => Object.hasOwn(points, id))) {
    return refuse('INVALID_SCORES', 'Give the points of both players of this match, once each.', 'scores');
  }
  if (
    scores.some((score) => !Number.isInteger(score.points) || score.points < 0 || score.points > MAX_POINTS)
  ) {
    return refuse('INVALID_SCORES', 'Points are whole numbers from 0 to 10,000.', 'scores');
  }

  const ending = how ?? 'PLAYED_OUT';
  const leaderId =
    scores.find((score) => scores.some((other) => score.points > other.points))?.playerId ?? null;
  const byDefeat = ending === 'CHALLENGE' || ending === 'CONCESSION' || ending === 'FORFEIT';
  const onPoints = ending === 'PLAYED_OUT' || ending === 'ROUND_LIMIT';
  const winnerId = byDefeat ? (named ?? null) : onPoints ? leaderId : null;
  if (byDefeat && !terms.playerIds.some((id) => id === winnerId)) {
    return refuse(
      'INVALID_WINNER',
      `Say which of the two players won by ${ending.toLowerCase()}.`,
      'winnerId',
    );
  }
  if (named != null && named !== winnerId) {
    return refuse('INVALID_WINNER', 'That winner does not fit the points and the ending.', 'winnerId');
  }

  // Any point shows that both have thrown, which is what makes a forfeit rated.
  const rounds = Math.max(match.rounds.size, ...Object.values(points));
  return ok(outcomeOf({ terms, target, rounds, points }, ending, winnerId));
}

/** What is odd about a stated score. It is allowed all the same: people in a room may have played otherwise. */
export function scoreWarnings(
  { game, board }: Match,
  points: readonly number[],
  ending?: Ending | null,
): string[] {
  const doubt =
    points.length === 2 && game.doubtScore?.(board, points, (ending ?? 'PLAYED_OUT') === 'PLAYED_OUT');
  return doubt ? [doubt] : [];
}
