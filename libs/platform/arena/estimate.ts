export interface Estimate {
  readonly mean: number;
  /** Half the width of the 95% confidence interval. Null if a sample has only one score. */
  readonly margin: number | null;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const meanOf = (values: readonly number[]): number => sum(values) / values.length;

/**
 * The mean of several samples' means, with Welch's interval. Each opponent is a sample of its own: that
 * opponents differ in strength is no uncertainty about the score against this field.
 */
export function estimate(samples: readonly (readonly number[])[]): Estimate {
  const mean = meanOf(samples.map(meanOf));
  if (samples.some((scores) => scores.length < 2)) return { mean, margin: null };

  const parts = samples.map((scores) => {
    const [centre, freedom] = [meanOf(scores), scores.length - 1];
    return { freedom, variance: sum(scores.map((score) => (score - centre) ** 2)) / freedom / scores.length };
  });
  const variance = sum(parts.map((part) => part.variance));
  if (variance === 0) return { mean, margin: 0 };
  const freedom = variance ** 2 / sum(parts.map((part) => part.variance ** 2 / part.freedom));
  return { mean, margin: (studentT(freedom) * Math.sqrt(variance)) / samples.length };
}

/** The 97.5th percentile of Student's t: exact for the fewest degrees of freedom, then Fisher's series. */
function studentT(freedom: number): number {
  const whole = Math.max(1, Math.floor(freedom + 1e-9));
  return (
    [12.706, 4.303, 3.182, 2.776][whole - 1] ?? 1.96 + 2.372 / whole + 2.823 / whole ** 2 + 2.556 / whole ** 3
  );
}
