import { percentile } from './measure';

/** What ours divided by the baseline must come to, or ours itself where there is no baseline. */
export type Target = { readonly atLeast: number } | { readonly atMost: number };

/** One line of the report. Without a target it is only recorded. */
export interface Finding {
  readonly name: string;
  readonly unit: string;
  readonly ours: readonly number[];
  readonly baseline?: readonly number[];
  readonly target?: Target;
}

export interface Verdict {
  readonly name: string;
  readonly ours: number;
  readonly baseline: number | null;
  readonly ratio: number | null;
  readonly target: number;
  readonly met: boolean;
}

const rounded = (value: number): number => Number(value.toPrecision(3));
const shown = (value: number): string => rounded(value).toLocaleString('en', { maximumSignificantDigits: 3 });

export function verdictOn({ name, target, ...samples }: Finding): Verdict | null {
  if (!target) return null;
  const ours = percentile(samples.ours, 50);
  const baseline = samples.baseline ? percentile(samples.baseline, 50) : null;
  const ratio = ours / (baseline ?? 1);
  return {
    name,
    ours: rounded(ours),
    baseline: baseline === null ? null : rounded(baseline),
    ratio: baseline === null ? null : rounded(ratio),
    ...('atLeast' in target
      ? { target: target.atLeast, met: ratio >= target.atLeast }
      : { target: target.atMost, met: ratio <= target.atMost }),
  };
}

function medianAndRange(samples: readonly number[]): string {
  const range = `${shown(Math.min(...samples))} to ${shown(Math.max(...samples))}`;
  return shown(percentile(samples, 50)) + (samples.length > 1 ? ` (${range})` : '');
}

export function describe(finding: Finding): string {
  const { name, unit, ours, baseline, target } = finding;
  const parts = [`${medianAndRange(ours)} ${unit}`];
  if (baseline) {
    const ratio = percentile(ours, 50) / percentile(baseline, 50);
    parts.push(`against ${medianAndRange(baseline)}${Number.isFinite(ratio) ? `: ${shown(ratio)}x` : ''}`);
  }
  if (target) {
    const times = baseline ? 'x' : '';
    const wanted =
      'atLeast' in target ? `${target.atLeast}${times} or more` : `${target.atMost}${times} or less`;
    parts.push(`(${wanted}: ${verdictOn(finding)?.met ? 'met' : 'MISSED'})`);
  }
  return `  ${name}\n      ${parts.join(' ')}`;
}
