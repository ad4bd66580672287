const MINUS = '−';

// Making a formatter costs many times more than using one, and a table has hundreds of figures.
const decimals = new Map<string, Intl.NumberFormat>();
const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });

export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${amount.toLocaleString('en')} ${amount === 1 ? singular : plural}`;
}

/** Says so if a list shows only some of what there is. */
export function shownOf({ nodes, totalCount }: { nodes: unknown[]; totalCount: number }): string | null {
  return totalCount > nodes.length ? `The first ${nodes.length} of ${totalCount}` : null;
}

/** A day given as YYYY-MM-DD, as "14 Sept 2016". */
export function dayText(day: string): string {
  return new Date(day).toLocaleDateString('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
}

/** A figure with a true minus sign, and no sign if it rounds to zero. */
export function decimal(
  value: number,
  digits = 0,
  signDisplay: 'negative' | 'exceptZero' = 'negative',
): string {
  const key = signDisplay + digits;
  const format =
    decimals.get(key) ??
    new Intl.NumberFormat('en', {
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
      useGrouping: false,
      signDisplay,
    });
  decimals.set(key, format);
  return format.format(value).replace('-', MINUS);
}

export function signed(value: number, digits = 0): string {
  return decimal(value, digits, 'exceptZero');
}

/** An exact fraction such as "2231/336" as a number, for display. Its terms can be too long for a float. */
export function fractionValue(fraction: string): number {
  const [numerator = '0', denominator = '1'] = fraction.split('/');
  const scale = 1_000_000_000;
  return Number((BigInt(numerator) * BigInt(scale)) / BigInt(denominator)) / scale;
}

export function ordinal(rank: number): string {
  const suffixes: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };
  return `${rank}${suffixes[ORDINALS.select(rank)] ?? 'th'}`;
}

/** Time left on a clock: "0:42", "12:05", "3 h 20 min", "2 d 4 h". */
export function timeLeft(milliseconds: number): string {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)} d ${hours % 24} h`;
  if (hours >= 1) return `${hours} h ${minutes % 60} min`;
  return `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}

/** A length of time in the largest unit that divides it: "90 seconds", "2 days". */
export function duration(seconds: number): string {
  const units = [
    [86_400, 'day'],
    [3600, 'hour'],
    [60, 'minute'],
  ] as const;
  const [size, unit] = units.find(([each]) => seconds % each === 0) ?? [1, 'second'];
  return count(seconds / size, unit);
}

/** Keeps a right-to-left name from reordering the plain text around it, as <bdi> does in markup. */
export function isolate(name: string): string {
  return `\u2068${name}\u2069`;
}

/** Points as a sports page prints them: "3½". */
export function halves(value: number): string {
  const size = Math.abs(value);
  const part = { 0: '', 0.25: '¼', 0.5: '½', 0.75: '¾' }[size % 1];
  if (part === undefined) return decimal(value, 2);
  return `${value < 0 ? '−' : ''}${size < 1 && part ? '' : Math.floor(size)}${part}`;
}
