import { migrate, Signals, sql } from '@throwdown/database';
import { ok } from '@throwdown/kernel';
import { testDatabase } from '@throwdown/test-database';
import { pino } from 'pino';
import { z } from 'zod';
import { EventLog, fromCloudEvent, logMigrations, newId, parseCloudEvent, toCloudEvent } from '.';

const first = { description: 'Somebody sat down.', data: z.object({ seat: z.int() }) };
const second = {
  ...first,
  version: 2,
  data: first.data.extend({ side: z.enum(['NORTH', 'SOUTH']) }),
  upcast: ({ seat }) => ({ seat, side: seat % 2 ? 'SOUTH' : 'NORTH' }),
};
const tables = { type: 'table', initial: [], evolve: (seated, { data }) => [...seated, data] };

let db;
let league;
let table;

/** The log as a release with this definition opens it. */
async function releaseWith(Seated) {
  return EventLog.open(db, await Signals.open(db.channel, pino()), Date.now, { Seated });
}

const sit = (log, data, { cause } = {}) =>
  log.append(league, { cause }, async (unit) =>
    ok(await unit.emit(tables, table, [{ type: 'Seated', data }])),
  );
const sent = (event) => parseCloudEvent(JSON.stringify(toCloudEvent(event, 'epoch')));

beforeAll(async () => {
  db = await testDatabase();
  await migrate(db, [logMigrations]);
});
beforeEach(() => ([league, table] = [newId(), newId()]));
afterAll(() => db.close());

test('an event is stored with its version, and read in the latest', async () => {
  await sit(await releaseWith(first), { seat: 1 });
  await sit(await releaseWith(second), { seat: 2, side: 'SOUTH' });
  expect(
    await db.query(
      sql`select schema_version, data from events where league_id = ${league} order by position`,
    ),
  ).toEqual([
    { schemaVersion: 1, data: { seat: 1 } },
    { schemaVersion: 2, data: { seat: 2, side: 'SOUTH' } },
  ]);

  const log = await releaseWith(second);
  const seated = [
    { seat: 1, side: 'SOUTH' },
    { seat: 2, side: 'SOUTH' },
  ];
  expect((await log.load(tables, [table]))[0].state).toEqual(seated);
  expect(await log.read(league, 0, 10)).toMatchObject(seated.map((data) => ({ schemaVersion: 2, data })));
});

test('a later version is published under the released name, and an older message decodes to the same event', async () => {
  const [old, log] = [await releaseWith(first), await releaseWith(second)];
  await sit(old, { seat: 1 });
  const [[before], [after]] = [await old.read(league, 0, 1), await log.read(league, 0, 1)];
  expect(sent(before)).not.toHaveProperty('dataversion');
  expect(sent(after)).toEqual({ ...sent(before), dataversion: 2, data: { seat: 1, side: 'SOUTH' } });
  expect(sent(after).type).toBe('throwdown.seated.v1');
  for (const event of [before, after])
    expect(log.versions.decode(fromCloudEvent(sent(event)))).toEqual(after);
});

test('an older release neither reads a newer version nor decides on top of it', async () => {
  const [old, log] = [await releaseWith(first), await releaseWith(second)];
  await sit(log, { seat: 1, side: 'NORTH' });
  const refusal = 'A Seated event has version 2, and this release reads up to version 1. Upgrade Throwdown.';
  await expect(old.read(league, 0, 10)).rejects.toThrow(refusal);
  await expect(old.load(tables, [table])).rejects.toThrow(refusal);
  await expect(sit(old, { seat: 2 })).rejects.toThrow(refusal);

  const message = sent((await log.read(league, 0, 10))[0]);
  for (const each of [message, { ...message, type: 'throwdown.seated.v2', dataversion: undefined }])
    expect(() => old.versions.decode(fromCloudEvent(each))).toThrow(refusal);
});

test('a type that a release has never heard of reaches its readers, who pass over it', async () => {
  const log = await releaseWith(first);
  const event = { type: 'Stood', schemaVersion: 3, data: {} };
  expect(log.versions.decode(event)).toBe(event);
});

test('each event of a shared commit has its own cause, in the log and when published', async () => {
  const log = await releaseWith(first);
  await Promise.all([
    sit(log, { seat: 1 }, { cause: { command: 'Sit', requestId: 'a' } }),
    sit(log, { seat: 2 }),
    sit(log, { seat: 3 }, { cause: { command: 'Usher', requestId: 'b' } }),
  ]);
  const events = await log.read(league, 0, 10);
  expect(events.map(sent).map(({ command, correlationid }) => [command, correlationid])).toEqual([
    ['Sit', 'a'],
    [undefined, undefined],
    ['Usher', 'b'],
  ]);
  expect(events.map(sent).map(fromCloudEvent)).toEqual(events);
});
