import { hash } from 'node:crypto';
import {
  mapField,
  type PlainResults,
  type RaceField,
  type RaceQuestion,
  type RaceResult,
  toPlain,
} from '@throwdown/competition';
import { MINUTE } from '@throwdown/kernel';
import { OnDemandThread } from '@throwdown/threads';
import { GraphQLError } from 'graphql';
import { LRUCache } from 'lru-cache';

export type PlainQuestion = RaceQuestion<RaceField<PlainResults>>;

const MAX_BACKLOG = 50;
/** What anyone may make up is refused long before the races themselves are. */
const MAX_BACKLOG_FOR_WHAT_IFS = 8;
const WHAT_IFS_PER_MINUTE = 60;
const KEPT_RUNNERS = 8000;

const thread = new OnDemandThread(import.meta.url, 'race-thread', MINUTE / 2);

interface Kept {
  readonly size: number;
  readonly result: Promise<RaceResult>;
}

const keep = (maxSize: number): LRUCache<string, Kept> =>
  new LRUCache({ maxSize, sizeCalculation: ({ size }) => Math.min(size + 1, maxSize) });
// Apart, so that no number of what-ifs makes a race be worked out again.
const [races, whatIfs] = [keep(KEPT_RUNNERS), keep(KEPT_RUNNERS / 4)];

/** Who asked a what-if, and when. */
export interface Asker {
  readonly address: string;
  readonly now: number;
}

const asked = new LRUCache<string, readonly number[]>({ max: 2000 });

function throttled(message: string): GraphQLError {
  return new GraphQLError(message, { extensions: { code: 'THROTTLED' } });
}

function admit(asker: Asker | undefined): void {
  if (thread.backlog >= (asker ? MAX_BACKLOG_FOR_WHAT_IFS : MAX_BACKLOG))
    throw throttled('Too many races are being worked out. Try again shortly.');
  if (!asker) return;
  const lately = (asked.get(asker.address) ?? []).filter((at) => at > asker.now - MINUTE);
  if (lately.length >= WHAT_IFS_PER_MINUTE)
    throw throttled(`An address may try ${WHAT_IFS_PER_MINUTE} what-ifs a minute. Try again shortly.`);
  asked.set(asker.address, [...lately, asker.now]);
}

/** Answers on another thread. A question that has been asked before, or is being worked out, is not run again. */
export function simulate(question: RaceQuestion, asker?: Asker): Promise<RaceResult> {
  const plain: PlainQuestion = { ...question, field: mapField(question.field, toPlain) };
  const text = JSON.stringify(plain, (_, value: unknown) =>
    value instanceof Map ? [...value].sort() : value,
  );
  const key = hash('sha256', text, 'base64');
  const kept = asker ? whatIfs : races;
  const known = kept.get(key);
  if (known) return known.result;
  admit(asker);
  const result = thread.send<RaceResult>(plain);
  kept.set(key, { size: plain.field.own.entrants.length, result });
  result.catch(() => kept.delete(key));
  return result;
}
