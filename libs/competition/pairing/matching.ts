import blossom from 'edmonds-blossom-fixed';
import type { Pair } from './round';

/** A cost in whole numbers, given the two places in the list. */
export type Cost<T> = (a: T, b: T, placeOfA: number, placeOfB: number) => number;

/** Pairs an even number of items at the least total cost. Each cost outweighs all that come after it. */
export function cheapestPairs<T>(items: readonly T[], costs: readonly Cost<T>[]): Pair<T>[] {
  const edges = items.flatMap((a, i) =>
    items.slice(i + 1).map((b, k) => ({ a, b, i, j: i + 1 + k, total: 0 })),
  );
  let unit = 1;
  for (const cost of costs.toReversed()) {
    let worst = 0;
    for (const edge of edges) {
      const value = cost(edge.a, edge.b, edge.i, edge.j);
      edge.total += value * unit;
      worst = Math.max(worst, value);
    }
    unit *= (worst * items.length) / 2 + 1;
  }
  const ceiling = edges.reduce((most, { total }) => Math.max(most, total), 0) + 1;
  const mates = blossom(
    edges.map(({ i, j, total }) => [i, j, ceiling - total]),
    true,
  );
  return edges.filter(({ i, j }) => mates[i] === j).map(({ a, b }) => [a, b]);
}
