// The chance of winning from where a search stops: a logistic function of the score and of what both fragments cost.
import { type Node, SPANS, type WordGraph } from './word-graph';

/** A match as one player sees it. */
export interface Position {
  readonly mine: Node;
  readonly theirs: Node;
  /** The points that each has yet to win. */
  readonly myNeed: number;
  readonly theirNeed: number;
}

/** For each pair of needs up to `MOST_NEED`: a constant, then a weight for each of my costs and for each of theirs. */
export type Weights = readonly (readonly number[])[];

export const MOST_NEED = 5;

export function cellOf({ myNeed, theirNeed }: Position): number {
  return (Math.min(myNeed, MOST_NEED) - 1) * MOST_NEED + Math.min(theirNeed, MOST_NEED) - 1;
}

const raceOdds = new Map<number, number>();

/** The log odds of winning the race if each point were a toss of a coin. */
function logOddsOfRace({ myNeed, theirNeed }: Position): number {
  const key = myNeed * 256 + theirNeed;
  let odds = raceOdds.get(key);
  if (odds === undefined) {
    const points = myNeed + theirNeed - 1;
    let [ways, won, lost] = [1, 0, 0];
    for (let mine = 0; mine <= points; ways *= (points - mine) / ++mine) {
      if (mine >= myNeed) won += ways;
      else lost += ways;
    }
    raceOdds.set(key, (odds = Math.log(won / lost)));
  }
  return odds;
}

export function chanceAtHorizon({ costs }: WordGraph, weights: Weights, position: Position): number {
  const { mine, theirs, myNeed, theirNeed } = position;
  const cell = weights[cellOf(position)] as readonly number[];
  const { length } = SPANS;
  let sum = cell[0] as number;
  for (let span = 0; span < length; span++) {
    sum += (cell[1 + span] as number) * (costs[mine * length + span] as number);
    sum += (cell[1 + length + span] as number) * (costs[theirs * length + span] as number);
  }
  // In a longer race than was fitted, a point matters less, by the square root of the points to come.
  const fitted = (Math.min(myNeed, MOST_NEED) + Math.min(theirNeed, MOST_NEED)) / (myNeed + theirNeed);
  return 1 / (1 + Math.exp(-logOddsOfRace(position) - sum * Math.sqrt(fitted)));
}
