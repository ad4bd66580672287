import type { Ending, MatchEvent, MatchTerms, Outcome, RoundResult } from '@throwdown/kernel';
import { z } from 'zod';
import { beats } from './hands';

/** A match played to a target stops here even if nobody has reached it. */
export const DUEL_ROUND_LIMIT = 200;

export const targetSchema = z
  .int('The target is a whole number of points.')
  .min(1, 'The target is at least 1 point.')
  .max(DUEL_ROUND_LIMIT, `The target is at most ${DUEL_ROUND_LIMIT} points.`);

/** What the games for two have in common: a point for each round, and ways to lose whatever the score. */
export interface Duel {
  readonly terms: MatchTerms;
  readonly target: number;
  readonly rounds: number;
  readonly points: Readonly<Record<string, number>>;
  readonly defeat: { readonly ending: Ending; readonly loserIds: readonly string[] } | null;
}

export function beginDuel(terms: MatchTerms, target: number): Duel {
  const points = Object.fromEntries(terms.playerIds.map((id) => [id, 0]));
  return { terms, target, rounds: 0, points, defeat: null };
}

export function evolveDuel<Board extends Duel>(duel: Board, { type, data }: MatchEvent): Board {
  switch (type) {
    case 'RoundClosed': {
      const point = data.scorerId === null ? {} : { [data.scorerId]: pointsOf(duel, data.scorerId) + 1 };
      return { ...duel, rounds: data.round, points: { ...duel.points, ...point } };
    }
    case 'PlayerConceded':
      return { ...duel, defeat: { ending: 'CONCESSION', loserIds: [data.playerId] } };
    case 'PlayerForfeited': {
      const loserIds = [...(duel.defeat?.loserIds ?? []), data.playerId];
      return { ...duel, defeat: { ending: loserIds.length > 1 ? 'DOUBLE_FORFEIT' : 'FORFEIT', loserIds } };
    }
    default:
      return duel;
  }
}

export function pointsOf(duel: Duel, playerId: string): number {
  return duel.points[playerId] ?? 0;
}

export function opponentOf(duel: Duel, playerId: string): string {
  return duel.terms.playerIds.find((id) => id !== playerId) ?? playerId;
}

export function leaderOf(duel: Duel): string | null {
  return duel.terms.playerIds.find((id) => pointsOf(duel, id) > pointsOf(duel, opponentOf(duel, id))) ?? null;
}

/** Why no more rounds are played, once the target or the round limit is reached. */
export function endOfRace(duel: Duel): Ending | null {
  if (Object.values(duel.points).some((points) => points >= duel.target)) return 'PLAYED_OUT';
  return duel.rounds >= DUEL_ROUND_LIMIT ? 'ROUND_LIMIT' : null;
}

export function doubtRace({ target }: Duel, points: readonly number[], playedOut: boolean): string | null {
  const [most, least] = [Math.max(...points), Math.min(...points)];
  const race = `This match is first to ${target}`;
  if (most > target) return `${race}, so nobody can have ${most} points.`;
  if (least === target) return `${race}, and only one player can get there.`;
  if (most === target || !playedOut) return null;
  return `${race}, and at ${most}–${least} nobody has got there. It counts as a ${most === least ? 'draw' : 'win'}.`;
}

export function scoreDuel(hands: ReadonlyMap<string, string>): RoundResult | null {
  const [first, second] = hands;
  if (!first || !second) return null;
  const scorerId = beats(first[1], second[1]) ? first[0] : beats(second[1], first[1]) ? second[0] : null;
  return { eliminated: [], dividend: null, scorerId };
}

export function forfeits(duel: Duel, late: readonly string[]): MatchEvent[] {
  return late.map((playerId) => ({
    type: 'PlayerForfeited',
    data: { matchId: duel.terms.matchId, round: duel.rounds + 1, playerId, author: null },
  }));
}

/** The outcome by defeat if there is one, or else on points if play has come to an `end`. */
export function duelOutcome(duel: Duel, end: Ending | null): Outcome | null {
  const { defeat, terms } = duel;
  if (!defeat) return end && outcomeOf(duel, end, leaderOf(duel));
  return outcomeOf(duel, defeat.ending, terms.playerIds.find((id) => !defeat.loserIds.includes(id)) ?? null);
}

/** How a duel that ended in this way is scored and rated. */
export function outcomeOf(duel: Omit<Duel, 'defeat'>, ending: Ending, winnerId: string | null): Outcome {
  const unplayed =
    ending === 'DOUBLE_FORFEIT' || ending === 'ABANDONED' || (ending === 'FORFEIT' && !duel.rounds);
  const others = winnerId === null && ending !== 'DOUBLE_FORFEIT' ? 'DRAW' : 'LOSS';
  return {
    ending,
    winnerId,
    rated: duel.terms.rated && !unplayed,
    scores: duel.terms.playerIds.map((playerId) => ({
      playerId,
      points: duel.points[playerId] ?? 0,
      result: playerId === winnerId ? 'WIN' : others,
    })),
    target: duel.target,
  };
}
