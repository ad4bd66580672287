import type { FormatId, SetUp } from '../stage/set-up';
import { doubleElimination } from './double-elimination';
import type { Format } from './format';
import { heats } from './heats';
import { knockout } from './knockout';
import { roundRobin } from './round-robin';
import { series } from './series';
import { swiss } from './swiss';

export const FORMATS: Readonly<Record<FormatId, Format>> = {
  ROUND_ROBIN: roundRobin,
  SWISS: swiss,
  KNOCKOUT: knockout,
  DOUBLE_ELIMINATION: doubleElimination,
  SERIES: series,
  HEATS: heats,
};

export function formatOf({ setUp }: { readonly setUp: SetUp }): Format {
  return FORMATS[setUp.format];
}

/** For a refusal that says what would work: "a Swiss or a series". */
export function formatsThat(test: (format: Format) => boolean): string {
  const names = Object.values(FORMATS).flatMap((format) => (test(format) ? `a ${format.name}` : []));
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(names);
}
