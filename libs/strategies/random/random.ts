import { createHash, randomInt } from 'node:crypto';

/** Draws a number from 0 up to, but not including, 1. */
export type Random = () => number;

const SECURE_RANGE = 2 ** 47;

/** For real matches: no run of past throws gives away the next draw. */
export const secureRandom: Random = () => randomInt(SECURE_RANGE) / SECURE_RANGE;

/** For tests and the arena (the sfc32 generator). Seeds that differ in any part give unrelated draws. */
export function seededRandom(...seed: readonly (string | number)[]): Random {
  const digest = createHash('sha256')
    .update(JSON.stringify(seed.map(String)))
    .digest();
  let [a, b, c] = [digest.readInt32LE(0), digest.readInt32LE(4), digest.readInt32LE(8)];
  let counter = 0;
  return () => {
    counter = (counter + 1) | 0;
    const drawn = (a + b + counter) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + drawn) | 0;
    return (drawn >>> 0) / 2 ** 32;
  };
}

export function pick<T>(items: readonly T[], random: Random): T {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) throw new RangeError('There is nothing to pick from.');
  return item;
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  return items
    .map((item) => ({ item, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}

/** Picks in proportion to weight, or evenly if nothing has any. */
export function pickWeighted<T>(items: readonly T[], weightOf: (item: T) => number, random: Random): T {
  const weights = items.map(weightOf);
  let left = random() * weights.reduce((sum, weight) => sum + weight, 0);
  return items.find((_, index) => (left -= weights[index] ?? 0) < 0) ?? pick(items, random);
}
