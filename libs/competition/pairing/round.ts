export type Pair<T> = readonly [T, T];

export interface PairedRound<T> {
  readonly pairs: readonly Pair<T>[];
  readonly byes: readonly T[];
}

/** Turns seats that may be empty into pairs and byes. */
export function roundOf<T>(seats: readonly Pair<T | undefined>[]): PairedRound<T> {
  const pairs: Pair<T>[] = [];
  const byes: T[] = [];
  for (const [first, second] of seats) {
    if (first !== undefined && second !== undefined) pairs.push([first, second]);
    else byes.push(...[first, second].filter((player) => player !== undefined));
  }
  return { pairs, byes };
}
