import { stageEvents, stages } from '@throwdown/competition';
import { EventVersions } from '@throwdown/event-log';
import { type EventDefinitions, matchEvents } from '@throwdown/kernel';
import { leagueEvents } from '@throwdown/leagues';
import { matchStream } from '@throwdown/matches';
import { noticeboardEvents, noticeboardStream } from '@throwdown/noticeboard';
import { offerEvents, offerStream } from '@throwdown/offers';
import { reportEvents, reportStream } from '@throwdown/result-reports';
import { signUpEvents, signUpStream } from '@throwdown/sign-ups';
import type { Travel } from '@throwdown/runtime';
import { seasonEvents, squadEvents, squadStream } from '@throwdown/seasons';
import type { Pace } from '@throwdown/threads';
import { webhookEvents, webhookStream } from '@throwdown/webhooks';
import { wordListEvents, wordListStream } from '@throwdown/word-lists';
import type { z } from 'zod';
import { tooLarge, tooNew, unsound } from './bad-file';
import { type EventLine, eventLineSchema, type Header, LIMITS, type Row, rowLineSchema } from './format';
import { ID, mapIds, mapRowIds } from './ids';
import { parseJson, unpack } from './unpack';

/** The events of each kind of stream. */
export const STREAMS = new Map<string, EventDefinitions>([
  ['league', leagueEvents],
  [noticeboardStream.type, noticeboardEvents],
  [wordListStream.type, wordListEvents],
  [matchStream.type, matchEvents],
  [offerStream.type, offerEvents],
  [reportStream.type, reportEvents],
  ['season', seasonEvents],
  [squadStream.type, squadEvents],
  [signUpStream.type, signUpEvents],
  [stages.type, stageEvents],
  [webhookStream.type, webhookEvents],
]);

const versions = new EventVersions(Object.assign({}, ...STREAMS.values()));

/** PostgreSQL takes neither a NUL nor half of a surrogate pair, and JSON writes both as an escape. */
const ESCAPED = /\\u(?:00[01]|d[89a-f])/i;

/** An event in today's shape. It gets its position and version only once it is known which events arrive. */
export interface Entry extends Omit<EventLine, 'stream' | 'dataVersion' | 'data'> {
  readonly streamType: string;
  readonly streamId: string;
  readonly schemaVersion: number;
  readonly data: Row;
}

export interface Contents {
  readonly header: Header;
  readonly events: Entry[];
  readonly rows: ReadonlyMap<string, Row[]>;
  /** Every id that it mentions. */
  readonly ids: ReadonlySet<string>;
}

function shaped<Value>(schema: z.ZodType<Value>, value: unknown, place: string): Value {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const field = issue?.path.join('.').slice(0, 80);
  throw unsound(`${place}${field ? `, ${field}` : ''}: ${issue?.message.slice(0, 200)}.`);
}

function readEvent(value: unknown, place: string, note: (id: string) => string): Entry {
  const { stream, dataVersion, ...line } = shaped(eventLineSchema, value, place);
  const { type } = line;
  const [streamType = '', streamId = ''] = stream.split('/');
  const definitions = STREAMS.get(streamType);
  if (!Object.hasOwn(versions.definitions, type))
    throw tooNew(`a kind of event that this site does not know, ${type}`);
  const definition = definitions?.[type];
  if (!definition) throw unsound(`${place}: a ${streamType} has no ${type} events.`);
  if (dataVersion > versions.latest(type)) throw tooNew(`version ${dataVersion} of the event ${type}`);
  const { schemaVersion, data: upcast } = versions.decode({
    type,
    schemaVersion: dataVersion,
    data: line.data,
  });
  const data = shaped(definition.data, upcast, place) as Row;
  mapIds(data, (id, key) => {
    if (!ID.test(id)) throw unsound(`${place}, ${key}: It is not an id.`);
    return note(id);
  });
  return Object.assign(line, { streamType, streamId: note(streamId), schemaVersion, data });
}

function readRow(value: unknown, place: string, tables: ReadonlyMap<string, Travel>): [string, Travel, Row] {
  const { table, row } = shaped(rowLineSchema, value, place);
  const travel = tables.get(table);
  if (!travel) throw tooNew(`a table that this site does not take, ${table}`);
  for (const [name, cell] of Object.entries(row)) {
    const type = Object.hasOwn(travel.columns, name) && travel.columns[name];
    if (!type) throw tooNew(`a column that this site does not take, ${table}.${name.slice(0, 63)}`);
    shaped(type, cell, `${place}, ${name}`);
  }
  return [table, travel, row];
}

/** Reads a file, and holds each line to its shape. Throws a `BadFile`. */
export async function readContents(
  file: Buffer,
  tables: ReadonlyMap<string, Travel>,
  pace: Pace,
): Promise<Contents> {
  const { header, lines } = await unpack(file);
  const events: Entry[] = [];
  const rows = new Map([...tables.keys()].map((table): [string, Row[]] => [table, []]));
  const ids = new Set([header.leagueId]);
  const note = (id: string): string => (ids.add(id.slice(0, 16)), id);
  let count = 0;
  for (const line of lines) {
    const place = `Line ${++count + 1}`;
    const value = parseJson(line);
    if (typeof value !== 'object' || value === null)
      throw unsound(`${place} is not JSON of up to ${LIMITS.lineMegabytes} MB.`);
    if ('table' in value) {
      const [table, travel, row] = readRow(value, place, tables);
      mapRowIds(row, travel, note);
      rows.get(table)?.push(row);
    } else {
      if (ESCAPED.test(line.toString())) throw unsound(`${place} has control characters.`);
      events.push(readEvent(value, place, note));
    }
    if (events.length > LIMITS.events) throw tooLarge(`${LIMITS.events.toLocaleString('en')} events`);
    if (count - events.length > LIMITS.rows)
      throw tooLarge(`${LIMITS.rows.toLocaleString('en')} players, messages and other rows`);
    if (ids.size > LIMITS.events + LIMITS.rows)
      throw tooLarge(`${(LIMITS.events + LIMITS.rows).toLocaleString('en')} ids`);
    if (pace.due) await pace.giveWay();
  }
  return { header, events, rows, ids };
}
