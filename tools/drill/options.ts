import { randomInt } from 'node:crypto';
import { Command, InvalidArgumentError, Option } from 'commander';
import { type FaultKind, FAULTS, KINDS, planFaults } from './plan';

const MOST_FAULTS = 1000;
/** Where there is one broker, it is the leader. And `network` is both silences in the time of one. */
const NOT_IN_SHORT: readonly FaultKind[] = ['leader', 'silent-database', 'silent-broker'];

export interface Options {
  readonly seed: string;
  readonly plan: readonly FaultKind[];
  readonly short: boolean;
  readonly plantLostThrow: boolean;
  readonly keep: boolean;
}

function readCount(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MOST_FAULTS) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST_FAULTS}.`);
}

export function readOptions(argv: readonly string[]): Options {
  const { only, faults, ...options } = new Command('npm run drill --')
    .description('Plays matches and seasons while parts of the site fail, then checks that nothing was lost.')
    .option('--seed <text>', 'decides the faults and the throws', String(randomInt(1e6)))
    .option('--short', 'each kind of fault once, on one broker', false)
    .option('--faults <count>', 'how many faults (default: 100)', readCount)
    .addOption(new Option('--only <kinds...>', 'only these kinds of fault').choices(KINDS))
    .option('--plant-lost-throw', 'lose an acknowledged throw on purpose, so that the drill must fail', false)
    .option('--keep', "keep the sites' data and logs", false)
    .parse(argv, { from: 'user' })
    .opts<Omit<Options, 'plan'> & { only?: FaultKind[]; faults?: number }>();

  const kinds = KINDS.filter(
    (kind) => only?.includes(kind) ?? !(options.short && NOT_IN_SHORT.includes(kind)),
  );
  const usual = kinds.reduce((sum, kind) => sum + (options.short ? 1 : FAULTS[kind].times), 0);
  return { ...options, plan: planFaults(options.seed, kinds, faults ?? usual) };
}
