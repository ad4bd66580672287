import { migrate, Signals, sql } from '@throwdown/database';
import { ok, refuse } from '@throwdown/kernel';
import { testDatabase } from '@throwdown/test-database';
import { pino } from 'pino';
import { decodePosition, EventLog, logMigrations, newId } from '.';

/** A table with ten seats, each taken once. */
const tables = {
  type: 'table',
  initial: [],
  evolve: (seated, { data, secret }) => [...seated, { ...data, ...secret }],
  decide: (name, seated) =>
    seated.length < 10
      ? ok([{ type: 'Seated', data: { name, seat: seated.length }, secret: { hand: 'rock' } }])
      : refuse('FULL', 'No seat is left.'),
};

let db;
let log;
let commits;
let league;

async function openLog() {
  const counted = { ...db, transaction: (work) => (commits++, db.transaction(work)) };
  return EventLog.open(counted, await Signals.open(db.channel, pino()), () => 5000, {});
}

const sit = (table, name, { on = log, idempotency } = {}) =>
  on.append(league, { idempotency }, async (unit) => {
    const decided = await unit.decide(tables, table, name);
    return decided.ok ? ok({ seat: decided.value.state.length - 1 }) : decided;
  });
const all = () => log.read(league, 0, 1000);
const count = (length) => Array.from({ length }, (_, index) => index);

beforeAll(async () => {
  db = await testDatabase();
  await migrate(db, [logMigrations, { name: 'notes', steps: ['create table notes (text text unique)'] }]);
  log = await openLog();
});
beforeEach(() => {
  league = newId();
  commits = 0;
});
afterAll(() => db.close());

test('an event has its place in its stream and league, and is read without its secret', async () => {
  const table = newId();
  await sit(newId(), 'Ann');
  const { value } = await sit(table, 'Bo');
  expect(decodePosition(value.position)).toEqual({ epoch: log.epoch, leagueId: league, position: 2 });
  expect(await log.read(league, 1, 10)).toEqual([
    {
      leagueId: league,
      position: 2,
      decisionEnd: 2,
      streamType: 'table',
      streamId: table,
      version: 1,
      type: 'Seated',
      schemaVersion: 1,
      command: null,
      requestId: null,
      data: { name: 'Bo', seat: 0 },
      imported: false,
      occurredAt: 5000,
      recordedAt: 5000,
    },
  ]);
  const [snapshot] = await (await openLog()).load(tables, [table]);
  expect(snapshot.state).toEqual([{ name: 'Bo', seat: 0, hand: 'rock' }]);
});

test('what queues up shares one commit, across streams', async () => {
  const ids = count(20).map(newId);
  const results = await Promise.all(count(200).map((n) => sit(ids[n % 20], `P${n}`)));
  expect(results.filter((result) => result.ok)).toHaveLength(200);
  expect(commits).toBe(1);
  expect((await all()).map(({ position }) => position - 1)).toEqual(count(200));
});

test('two processes on one stream never decide on stale state, and nobody sees a conflict', async () => {
  const table = newId();
  const writers = [log, await openLog(), await openLog()];
  const results = await Promise.all(
    writers.map(async (on) => {
      const own = [];
      for (const n of count(6)) own.push(await sit(table, `P${n}`, { on }));
      return own;
    }),
  );
  const seats = results.flat().flatMap((result) => (result.ok ? [result.value.seat] : []));
  expect(seats.sort((a, b) => a - b)).toEqual(count(10));
  expect(results.flat().flatMap((result) => result.error?.code ?? [])).toEqual(Array(8).fill('FULL'));
  expect((await all()).map(({ version, data }) => [version - 1, data.seat])).toEqual(
    count(10).map((n) => [n, n]),
  );
});

test('a unit that refuses or fails leaves no event and no row, and harms none in its batch', async () => {
  const table = newId();
  const write = (name, then) =>
    log.append(league, {}, async (unit) => {
      await unit.decide(tables, table, name);
      await unit.query(sql`insert into notes values (${name})`);
      return then(unit);
    });
  const outcomes = await Promise.allSettled([
    write('first', () => ok({})),
    write('refused', () => refuse('NO', 'No.')),
    write('thrown', () => Promise.reject(new Error('A fault'))),
    write('bad SQL', (unit) => unit.query(sql`insert into notes values ('first')`)),
    write('last', () => ok({})),
  ]);
  expect(outcomes.map(({ status, value }) => value?.ok ?? status)).toEqual([
    true,
    false,
    'rejected',
    'rejected',
    true,
  ]);
  expect(await db.query(sql`select * from notes order by text`)).toEqual([
    { text: 'first' },
    { text: 'last' },
  ]);
  expect((await all()).map(({ data }) => data)).toEqual([
    { name: 'first', seat: 0 },
    { name: 'last', seat: 1 },
  ]);
});

test('a version that is taken is never written twice', async () => {
  const table = newId();
  await sit(table, 'Ann');
  const startAgain = log.append(league, {}, async (unit) => {
    unit.start(tables, table, [{ type: 'Seated', data: { name: 'Bo' } }]);
    return ok({});
  });
  const [again, other] = await Promise.allSettled([startAgain, sit(newId(), 'Cy')]);
  expect(again.reason.code).toBe('23505');
  expect(other.value.ok).toBe(true);
  expect((await all()).map(({ data }) => data.name)).toEqual(['Ann', 'Cy']);
});

test('a retry gets the first answer, from any process, and a reused key is refused', async () => {
  const table = newId();
  const idempotency = { key: newId(), fingerprint: 'Ann' };
  const on = await openLog();
  const [first, ...retries] = await Promise.all([
    sit(table, 'Ann', { idempotency }),
    sit(table, 'Ann', { idempotency }),
    sit(table, 'Ann', { idempotency, on }),
  ]);
  expect(retries).toEqual([first, first]);
  const reused = await sit(table, 'Bo', { idempotency: { ...idempotency, fingerprint: 'Bo' } });
  expect(reused.error.code).toBe('IDEMPOTENCY_KEY_REUSED');
  expect(await all()).toHaveLength(1);
});

test('a read never ends inside a decision', async () => {
  const events = count(5).map((seat) => ({ type: 'Seated', data: { seat } }));
  await log.append(league, {}, async (unit) => ok({ seated: unit.start(tables, newId(), events) }));
  await sit(newId(), 'Ann');
  expect((await log.read(league, 0, 2)).map(({ position }) => position)).toEqual([1, 2, 3, 4, 5]);
});

test.each([sql`update events set type = 'Forged'`, sql`delete from events`, sql`truncate events`])(
  'history cannot be rewritten (%#)',
  (statement) => expect(db.query(statement)).rejects.toThrow('append-only'),
);
