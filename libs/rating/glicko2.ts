import { DAY } from '@throwdown/kernel';

// Mark Glickman's Glicko-2. Step numbers and symbols follow his "Example of the Glicko-2 system".

export interface Glicko {
  readonly value: number;
  readonly deviation: number;
  readonly volatility: number;
}

export interface Encounter {
  readonly opponent: Glicko;
  /** 1 for a win, 0.5 for a draw, 0 for a loss. */
  readonly score: number;
}

export const NEWCOMER: Glicko = { value: 1500, deviation: 350, volatility: 0.06 };

export const PROVISIONAL_ABOVE = 110;
const IDLE_PERIOD_MS = 7 * DAY;
const TAU = 0.5;
const SCALE = 173.7178;
const TOLERANCE = 1e-6;

export function isProvisional(deviation: number | null): boolean {
  return deviation !== null && deviation > PROVISIONAL_ABOVE;
}

/** The chance of winning for a player whose true strength is this many rating points above the opponent's. */
export function winChance(lead: number): number {
  return 1 / (1 + Math.exp(-lead / SCALE));
}

/** A week without a match widens the deviation as one empty rating period does, up to a newcomer's. */
export function afterIdling(rating: Glicko, idleMs: number): Glicko {
  const growth = (idleMs / IDLE_PERIOD_MS) * (rating.volatility * SCALE) ** 2;
  const deviation = Math.min(Math.sqrt(rating.deviation ** 2 + growth), NEWCOMER.deviation);
  return { value: rating.value, deviation, volatility: rating.volatility };
}

/** The rating after one period that holds at least one encounter. */
export function afterPeriod(rating: Glicko, encounters: readonly Encounter[]): Glicko {
  let information = 0;
  let surprise = 0;
  for (const { opponent, score } of encounters) {
    const g = 1 / Math.sqrt(1 + (3 * (opponent.deviation / SCALE) ** 2) / Math.PI ** 2);
    const expected = 1 / (1 + Math.exp((-g * (rating.value - opponent.value)) / SCALE));
    information += g ** 2 * expected * (1 - expected);
    surprise += g * (score - expected);
  }
  const phi = rating.deviation / SCALE;
  const volatility = nextVolatility(rating.volatility, phi, 1 / information, surprise / information);
  const nextPhi = 1 / Math.sqrt(1 / (phi ** 2 + volatility ** 2) + information);
  return {
    value: rating.value + SCALE * nextPhi ** 2 * surprise,
    deviation: Math.min(SCALE * nextPhi, NEWCOMER.deviation),
    volatility,
  };
}

/** Step 5: the root of `f`, by the Illinois method. */
function nextVolatility(sigma: number, phi: number, v: number, delta: number): number {
  const start = Math.log(sigma ** 2);
  const excess = delta ** 2 - phi ** 2 - v;
  const f = (x: number): number =>
    (Math.exp(x) * (excess - Math.exp(x))) / (2 * (phi ** 2 + v + Math.exp(x)) ** 2) - (x - start) / TAU ** 2;

  let a = start;
  let b = excess > 0 ? Math.log(excess) : start - TAU;
  while (excess <= 0 && f(b) < 0) b -= TAU;
  let [fa, fb] = [f(a), f(b)];
  while (Math.abs(b - a) > TOLERANCE) {
    const c = a + ((a - b) * fa) / (fb - fa);
    const fc = f(c);
    if (fc * fb <= 0) [a, fa] = [b, fb];
    else fa /= 2;
    [b, fb] = [c, fc];
  }
  return Math.exp(a / 2);
}
