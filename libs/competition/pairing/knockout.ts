import type { Pair } from './round';

export function knockoutLength(entrants: number): number {
  return entrants < 2 ? 0 : Math.ceil(Math.log2(entrants));
}

/**
 * The first round, from the top of the bracket down. Places 1 and 2 lead to place 1 of the next round, and so
 * on, so the top two seeds can meet only in the final. An empty seat is a bye, and faces a top seed.
 */
export function bracket<T>(seeds: readonly T[]): Pair<T | undefined>[] {
  let upper = [0];
  let size = 2;
  for (; size < seeds.length; size *= 2) upper = upper.flatMap((seat) => [seat, size - 1 - seat]);
  return upper.map((seat) => [seeds[seat], seeds[size - 1 - seat]]);
}
