/** An exact number, always in lowest terms and with a positive denominator. */
export interface Fraction {
  readonly numerator: bigint;
  readonly denominator: bigint;
}

export const ZERO: Fraction = { numerator: 0n, denominator: 1n };

/** `denominator` must be positive. */
export function fraction(numerator: number, denominator = 1): Fraction {
  const common = gcd(BigInt(numerator), BigInt(denominator));
  return { numerator: BigInt(numerator) / common, denominator: BigInt(denominator) / common };
}

/**
 * Knuth's addition (TAOCP 4.5.1). A long career gives a rating hundreds of digits, and fraction.js would
 * run Euclid's algorithm over all of them for every sum; here it runs only over the smaller denominator.
 */
export function add(a: Fraction, b: Fraction): Fraction {
  const shared = gcd(a.denominator, b.denominator);
  const restOfA = a.denominator / shared;
  const numerator = a.numerator * (b.denominator / shared) + b.numerator * restOfA;
  const common = gcd(numerator, shared);
  return { numerator: numerator / common, denominator: restOfA * (b.denominator / common) };
}

/** `2231/336`, or `-1` for a whole number. */
export function formatFraction({ numerator, denominator }: Fraction): string {
  return denominator === 1n ? `${numerator}` : `${numerator}/${denominator}`;
}

/** The inverse of `formatFraction`. */
export function parseFraction(text: string): Fraction {
  const [numerator = '', denominator = '1'] = text.split('/');
  return { numerator: BigInt(numerator), denominator: BigInt(denominator) };
}

/** For display and for sorting: equal fractions give equal numbers, and order is never reversed. */
export function toNumber({ numerator, denominator }: Fraction): number {
  // Either part alone may be too large for a float.
  return Number((numerator << 128n) / denominator) / 2 ** 128;
}

const LARGEST_EXACT_FLOAT = BigInt(Number.MAX_SAFE_INTEGER);

function gcd(first: bigint, positive: bigint): bigint {
  let [a, b] = [positive, (first < 0n ? -first : first) % positive];
  while (a > LARGEST_EXACT_FLOAT) {
    if (b === 0n) return a;
    [a, b] = [b, a % b];
  }
  // The remaining steps are several times quicker on floats.
  let [x, y] = [Number(a), Number(b)];
  while (y !== 0) [x, y] = [y, x % y];
  return BigInt(x);
}
