import { MINUTE } from '@throwdown/kernel';
import { GraphQLError } from 'graphql';
import { LRUCache } from 'lru-cache';

/** Who asks, and when. A subscription that is shared has an address of its own. */
export interface Asker {
  readonly address: string;
  now(): number;
}

/** Work that a reader makes, beyond the one race for each change: a what-if, another exchange or a point of a chart. */
export interface Extra {
  readonly kind: keyof typeof ALLOWANCES;
  readonly asker: Asker;
  readonly cost: number;
}

const MAX_BACKLOG = 50;
/** Extras are refused long before the races themselves are. */
const ALLOWANCES = {
  SUPPOSED: { backlog: 8, perMinute: 60, what: 'what-ifs' },
  PAST: { backlog: 25, perMinute: 120, what: 'points of charts' },
};

const spent = new LRUCache<string, readonly number[]>({ max: 4000 });

function throttled(message: string): GraphQLError {
  return new GraphQLError(`${message} Try again shortly.`, { extensions: { code: 'THROTTLED' } });
}

/** Throws unless new work may join the `backlog`. */
export function admit(backlog: number, extra: Extra | undefined): void {
  if (backlog >= (extra ? ALLOWANCES[extra.kind].backlog : MAX_BACKLOG))
    throw throttled('Too many races are being worked out.');
  if (!extra) return;
  const { kind, asker, cost } = extra;
  const { perMinute, what } = ALLOWANCES[kind];
  const [key, now] = [`${kind} ${asker.address}`, asker.now()];
  const lately = (spent.get(key) ?? []).filter((at) => at > now - MINUTE);
  if (lately.length + cost > perMinute)
    throw throttled(`An address may ask for ${perMinute} ${what} a minute.`);
  spent.set(key, [...lately, ...Array<number>(cost).fill(now)]);
}
