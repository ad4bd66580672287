const MOST_STEPS = 7;

/** Evenly spaced round numbers that take in `low` and `high`, no closer together than `finest`, a power of ten. */
export function roundTicks(low: number, high: number, finest: number): number[] {
  for (let power = finest; ; power *= 10) {
    for (const step of [power, 2 * power, 5 * power]) {
      const first = Math.floor(low / step);
      const steps = Math.max(Math.ceil(high / step) - first, 1);
      // Rounding takes off the dust that multiplying tenths leaves.
      const tick = (index: number): number => Number(((first + index) * step).toPrecision(12));
      if (steps <= MOST_STEPS) return Array.from({ length: steps + 1 }, (_, index) => tick(index));
    }
  }
}

/** The steps, counted from 1, at which the label changes, so that an axis names each day once. */
export function firstSteps(labels: readonly string[]): number[] {
  return labels.flatMap((label, index) => (label === labels[index - 1] ? [] : index + 1));
}
