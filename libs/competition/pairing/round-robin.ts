import { roundOf, type Pair, type PairedRound } from './round';

export function roundRobinLength(entrants: number, double: boolean): number {
  return entrants < 2 ? 0 : (entrants - 1 + (entrants % 2)) * (double ? 2 : 1);
}

/** FIDE's Berger tables. The second half of a double round robin repeats the first with sides swapped. */
export function roundRobin<T>(seeds: readonly T[], double = false): PairedRound<T>[] {
  const length = roundRobinLength(seeds.length, false);
  const first = Array.from({ length }, (_, round) =>
    roundOf(bergerRound(length, round).map(([a, b]) => [seeds[a], seeds[b]])),
  );
  if (!double) return first;
  const second = first.map(({ pairs, byes }) => ({ pairs: pairs.map(([a, b]): Pair<T> => [b, a]), byes }));
  return [...first, ...second];
}

/** Seats 0 to `circle` - 1 turn, and seat `circle` stays. With an odd field it is empty. */
function bergerRound(circle: number, round: number): Pair<number>[] {
  const tables = (circle + 1) / 2;
  const top = (round * tables) % circle;
  return Array.from({ length: tables }, (_, table) => {
    if (table > 0) return [(top + table) % circle, (top - table + circle) % circle];
    return round % 2 === 0 ? [top, circle] : [circle, top];
  });
}
