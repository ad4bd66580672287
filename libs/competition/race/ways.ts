import { seededRandom } from '@throwdown/random';
import type { StageResults } from '../tables/results';
import { isManyPlayer, isOver, type Ratings } from './field';
import { everyEnding, type Luck, sampled, weigher } from './luck';

/** What stands for a chance that no run showed, but that nothing rules out. */
const SLIM = 1e-6;
const MOST_ENDINGS = 2048;

/** How many endings may be listed in place of this many runs. */
export function mostEndings(runs: number): number {
  return Math.min(runs, MOST_ENDINGS);
}

/**
 * Counts every way for some stages to end, each with its chance, or if there are too many a sample of them. It gives
 * the size of the sample, or null. The first stage seeds the draws.
 */
export function countWays<Value>(
  stages: readonly StageResults[],
  { ratings, runs }: { ratings: Ratings; runs: number },
  play: (luck: Luck) => Value,
  count: (value: Value, weight: number) => void,
): number | null {
  // A game of many players can go on for any number of rounds.
  const isEndless = stages.some(({ stage }) => isManyPlayer(stage) && !isOver(stage));
  const endings = isEndless ? null : everyEnding(play, mostEndings(runs));
  if (endings) {
    const weigh = weigher(ratings);
    for (const ending of endings) count(ending.value, weigh(ending));
    return null;
  }
  for (const luck of sampled(ratings, runs, seededRandom('race', stages[0]?.stage.id ?? '')))
    count(play(luck), 1);
  return runs;
}

/** A counted share as a chance. It is 0 or 1 only if that is proved, or nothing that bears on it is left. */
export function chanceFrom(share: number, isSettled: boolean, certain: 0 | 1 | undefined): number {
  const rounded = Math.round(share / SLIM) / (1 / SLIM);
  return isSettled ? rounded : (certain ?? Math.min(Math.max(rounded, SLIM), 1 - SLIM));
}
