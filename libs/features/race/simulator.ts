import { hash } from 'node:crypto';
import {
  mapField,
  type PlainResults,
  playerIdsIn,
  type RaceField,
  type RaceQuestion,
  type RaceResult,
  type SeasonQuestion,
  type SeasonResult,
  toPlain,
} from '@throwdown/competition';
import { MINUTE } from '@throwdown/kernel';
import { OnDemandThread } from '@throwdown/threads';
import { LRUCache } from 'lru-cache';
import { admit, type Extra } from './allowance';

export type PlainQuestion = RaceQuestion<RaceField<PlainResults>> | SeasonQuestion<PlainResults>;

const KEPT_RUNNERS = 8000;

const thread = new OnDemandThread(import.meta.url, 'race-thread', MINUTE / 2);

interface Kept {
  readonly size: number;
  readonly result: Promise<unknown>;
}

const keep = (maxSize: number): LRUCache<string, Kept> =>
  new LRUCache({ maxSize, sizeCalculation: ({ size }) => Math.min(size + 1, maxSize) });
// Apart, so that no number of other questions makes a running race be worked out again.
const KEPT = { RUNNING: keep(KEPT_RUNNERS), PAST: keep(KEPT_RUNNERS), SUPPOSED: keep(KEPT_RUNNERS / 4) };

/** Answers on another thread. A question that has been asked before, or is being worked out, is not run again. */
function ask<Result>(question: PlainQuestion, size: number, extra?: Extra): Promise<Result> {
  const text = JSON.stringify(question, (_, value: unknown) =>
    value instanceof Map ? [...value].sort() : value,
  );
  const key = hash('sha256', text, 'base64');
  const kept = KEPT[extra?.kind ?? (question.runs === 1 ? 'PAST' : 'RUNNING')];
  const known = kept.get(key);
  if (known) return known.result as Promise<Result>;
  admit(thread.backlog, extra);
  const result = thread.send<Result>(question);
  kept.set(key, { size, result });
  result.catch(() => kept.delete(key));
  return result;
}

export async function simulate(question: RaceQuestion, extra?: Extra): Promise<RaceResult> {
  const { field } = question;
  return ask({ ...question, field: mapField(field, toPlain) }, field.own.stage.entrants.size, extra);
}

export async function simulateSeason(question: SeasonQuestion): Promise<SeasonResult> {
  const { season } = question;
  return ask({ ...question, season: season.map(toPlain) }, playerIdsIn(season).size);
}
