import type { Pair } from './round';

export interface Qualifier {
  readonly groupId: string;
  /** In their group, from 0. */
  readonly place: number;
}

/**
 * Reorders seeds so that the fewest of `pairs`, which are of seats, come from one group. Winners keep their seeds.
 * A player changes seats with the nearest who had the same place in another group, if there is one.
 */
export function keepApart<Q extends Qualifier>(seeds: readonly Q[], pairs: readonly Pair<number>[]): Q[] {
  const seats = [...seeds];
  const facing = new Map(
    pairs.flatMap(([a, b]): Pair<number>[] => [
      [a, b],
      [b, a],
    ]),
  );
  const groupFacing = (seat: number): string | undefined => seats[facing.get(seat) ?? -1]?.groupId;

  for (const pair of pairs) {
    const groupId = groupFacing(pair[0]);
    if (groupId !== groupFacing(pair[1])) continue;
    const swaps = seats.flatMap((other, to) => {
      if (other.place === 0 || other.groupId === groupId || groupFacing(to) === groupId) return [];
      return pair.flatMap((from) => {
        const own = seats[from];
        if (!own || own.place === 0) return [];
        const [places, losesBye] = [Math.abs(own.place - other.place), Number(!facing.has(to))];
        return { from, to, own, other, places, losesBye, distance: Math.abs(from - to) };
      });
    });
    const [best] = swaps.sort(
      (a, b) => a.losesBye - b.losesBye || a.places - b.places || a.distance - b.distance,
    );
    if (best) [seats[best.from], seats[best.to]] = [best.other, best.own];
  }
  return seats;
}
