import { cheapestPairs, type Cost } from './matching';
import { roundOf, type Pair, type PairedRound } from './round';

export interface SwissPlayer<T> {
  readonly id: T;
  /** In whole and half points. */
  readonly points: number;
  readonly opponents: readonly T[];
  readonly hadBye: boolean;
}

export interface SwissRound<T> extends PairedRound<T> {
  /** How many pairs have met before. It is 0 unless every possible round has a rematch. */
  readonly rematches: number;
}

/** An odd field gets one empty seat, and whoever faces it has the bye. */
type Seat<T> = SwissPlayer<T> | undefined;

/** Weighted matching is cubic, so a large field is matched in blocks of neighbours in the table. */
const BLOCK = 24;

/**
 * Pairs players, given in seed order. In order of importance: the fewest rematches, no second bye, the bye to
 * the lowest score, the closest scores, and the top half of each score group against its bottom half.
 *
 * A block that cannot meet the first three takes in its neighbour and is matched again, up to the whole field,
 * so those three are exact at any size. A block twice as large as the number of rounds has no need of a
 * rematch (Dirac's theorem), so blocks stay small.
 */
export function pairSwiss<T>(players: readonly SwissPlayer<T>[]): SwissRound<T> {
  const seats = idealOrder(players);
  const byeScore = Math.min(...players.filter(({ hadBye }) => !hadBye).map(({ points }) => points));
  const isFaulty = ([a, b]: Pair<Seat<T>>): boolean =>
    haveMet(a, b) || [byeOf(a, b)].some((bye) => bye && (bye.hadBye || bye.points > byeScore));

  const waiting = blocksOf(seats);
  const done: Pair<Seat<T>>[][] = [];
  for (let block = waiting.shift(); block; block = waiting.shift()) {
    const ideal = neighbours(block);
    const pairs = ideal.some(isFaulty) ? cheapestPairs(block, costs<T>()) : ideal;
    const more = pairs.some(isFaulty) ? (waiting.shift() ?? done.pop()?.flat()) : undefined;
    if (more) waiting.unshift([...block, ...more]);
    else done.push(pairs);
  }

  const pairs = done.flat().sort((x, y) => topScore(y) - topScore(x));
  return {
    ...roundOf(pairs.map(([a, b]) => [a?.id, b?.id])),
    rematches: pairs.filter(([a, b]) => haveMet(a, b)).length,
  };
}

function costs<T>(): Cost<Seat<T>>[] {
  return [
    (a, b) => Number(haveMet(a, b)),
    (a, b) => Number(byeOf(a, b)?.hadBye ?? false),
    (a, b) => 2 * (byeOf(a, b)?.points ?? 0),
    (a, b) => (a && b ? (2 * (a.points - b.points)) ** 2 : 0),
    (_a, _b, i, j) => Math.min(Math.floor(j / 2) - Math.floor(i / 2), 3),
  ];
}

/** The order in which neighbours would meet if nobody had met before. An odd group's last player floats down. */
function idealOrder<T>(players: readonly SwissPlayer<T>[]): Seat<T>[] {
  const ranked = players.toSorted((a, b) => b.points - a.points);
  const byeIndex = ranked.findLastIndex(({ hadBye }) => !hadBye);
  const bye = ranked.length % 2 === 1 ? [...ranked.splice(byeIndex, 1), undefined] : [];
  const seats: Seat<T>[] = [];
  for (const score of new Set(ranked.map(({ points }) => points))) {
    const group = ranked.filter(({ points }) => points === score);
    if (seats.length % 2 === 1) seats.push(group.shift());
    const half = Math.floor(group.length / 2);
    for (let i = 0; i < half; i++) seats.push(group[i], group[half + i]);
    seats.push(...group.slice(2 * half));
  }
  return [...seats, ...bye];
}

/** The last block takes the remainder, so a field of under two blocks is matched whole. */
function blocksOf<S>(seats: readonly S[]): S[][] {
  const count = Math.max(1, Math.floor(seats.length / BLOCK));
  return Array.from({ length: count }, (_, i) =>
    seats.slice(i * BLOCK, i === count - 1 ? undefined : (i + 1) * BLOCK),
  );
}

function neighbours<T>(seats: readonly Seat<T>[]): Pair<Seat<T>>[] {
  return Array.from({ length: seats.length / 2 }, (_, i) => [seats[2 * i], seats[2 * i + 1]]);
}

function haveMet<T>(a: Seat<T>, b: Seat<T>): boolean {
  return a !== undefined && b !== undefined && a.opponents.includes(b.id);
}

function byeOf<T>(a: Seat<T>, b: Seat<T>): Seat<T> {
  return a && b ? undefined : (a ?? b);
}

function topScore<T>([a, b]: Pair<Seat<T>>): number {
  return Math.max(a?.points ?? 0, b?.points ?? 0);
}
