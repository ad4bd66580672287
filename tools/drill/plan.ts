import { type Random, seededRandom, shuffled } from '@throwdown/random';

/** Each kind of fault, and how often it comes in a full drill. The slow ones come less often. */
export const FAULTS = {
  api: { times: 18, title: 'Kill an api' },
  worker: { times: 8, title: 'Kill a worker' },
  leader: { times: 4, title: 'Kill the leading broker' },
  brokers: { times: 2, title: 'Kill every broker' },
  postgres: { times: 12, title: 'Kill PostgreSQL' },
  freeze: { times: 3, title: 'Freeze a worker' },
  'freeze-locked': { times: 3, title: "Freeze a worker that holds a league's lock" },
  redeliver: { times: 14, title: 'Deliver events again' },
  topic: { times: 4, title: 'Delete the topic' },
  deadline: { times: 2, title: 'Kill every api across a deadline' },
  'silent-database': { times: 2, title: "Silence PostgreSQL's connections" },
  'silent-broker': { times: 2, title: 'Silence every broker' },
  network: { times: 1, title: 'Silence PostgreSQL and the brokers together' },
  embedded: { times: 18, title: 'Kill the embedded site' },
  disk: { times: 3, title: "Fill the embedded site's disk" },
  mail: { times: 1, title: 'Stop the mail servers across a deadline' },
  'silent-mail': { times: 1, title: 'Silence the mail servers across a deadline' },
  upgrade: { times: 2, title: 'Kill a site while it upgrades' },
} as const;

export type FaultKind = keyof typeof FAULTS;

export const KINDS = Object.keys(FAULTS) as FaultKind[];

const EMBEDDED = ['embedded', 'disk'] as const;
const REHEARSED = ['mail', 'silent-mail', 'upgrade'] as const;

export type EmbeddedKind = (typeof EMBEDDED)[number];
/** These need a site of their own, which is made for each. */
export type RehearsedKind = (typeof REHEARSED)[number];
export type FullKind = Exclude<FaultKind, EmbeddedKind | RehearsedKind>;

export const isEmbedded = (kind: FaultKind): kind is EmbeddedKind => EMBEDDED.some((each) => each === kind);
export const isRehearsed = (kind: FaultKind): kind is RehearsedKind =>
  REHEARSED.some((each) => each === kind);
export const isFull = (kind: FaultKind): kind is FullKind => !isEmbedded(kind) && !isRehearsed(kind);

export function between(low: number, high: number, random: Random): number {
  return low + random() * (high - low);
}

/** The faults of a drill, in order: each kind once, and the rest in the proportions of a full drill. */
export function planFaults(seed: string, kinds: readonly FaultKind[], count: number): FaultKind[] {
  const random = seededRandom(seed, 'plan');
  const deck = (less: number): FaultKind[] =>
    shuffled(
      kinds.flatMap((kind) => Array<FaultKind>(FAULTS[kind].times - less).fill(kind)),
      random,
    );
  const plan = [...kinds, ...deck(1)];
  while (plan.length < count) plan.push(...deck(0));
  return shuffled(plan.slice(0, count), random);
}
