import { insertRows, migrate, Signals, sql } from '@throwdown/database';
import { EventLog, factStream, logMigrations, newId } from '@throwdown/event-log';
import { ok } from '@throwdown/kernel';
import { testDatabase } from '@throwdown/test-database';
import fc from 'fast-check';
import { pino } from 'pino';
import {
  awaitProjected,
  consumerMigrations,
  Consumers,
  enrolReactors,
  Projector,
  alarmClock,
  ringAlarms,
  setAlarm,
} from '.';

let parts;
let league;
let logged;

beforeAll(async () => {
  const db = await testDatabase();
  const steps = ['create table seen (id serial, league_id text, projection text, n int)'];
  await migrate(db, [logMigrations, consumerMigrations, { name: 'seen', steps }]);
  const logger = pino({}, { write: (line) => logged.push(JSON.parse(line)) });
  const signals = await Signals.open(db.channel, logger);
  parts = { db, signals, log: await EventLog.open(db, signals, Date.now, { Counted: {} }), logger };
});
beforeEach(() => ([league, logged] = [newId(), []]));
afterAll(() => parts.db.close());

/** Appends these numbers as one decision. */
const decide = (numbers, options, log = parts.log) =>
  log.append(league, {}, async (unit) => {
    const events = numbers.map((n) => ({ type: 'Counted', data: { n } }));
    unit.start(factStream('count'), newId(), events, options);
    return ok({});
  });

const projection = (name, { version = 1, change = (n) => n } = {}) => ({
  name,
  version,
  tables: ['seen'],
  handles: ['Counted'],
  async apply(tx, events, leagueId) {
    for (const { data } of events)
      await tx.query(insertRows('seen', [{ leagueId, projection: name, n: change(data.n) }]));
  },
});

const reactor = (name, heard, check = () => {}) => ({
  name,
  handles: ['Counted'],
  async react(_, events) {
    check();
    heard.push(...events.map(({ data }) => data.n));
  },
});

const seen = async (name) =>
  (
    await parts.db.query(
      sql`select n from seen where league_id = ${league} and projection = ${name} order by id`,
    )
  ).map(({ n }) => n);

const lagOf = async (consumers) => (await consumers.lag()).filter(({ leagueId }) => leagueId === league);

describe('projections', () => {
  test('apply each event once and in order, however a broker repeats, drops and splits them', async () => {
    const deliveries = fc.array(fc.tuple(fc.nat(1), fc.subarray([0, 1, 2, 3, 4, 5])), { maxLength: 5 });
    await fc.assert(
      fc.asyncProperty(deliveries, async (batches) => {
        league = newId();
        await Promise.all([decide([1]), decide([2, 3, 4]), decide([5, 6])]);
        const events = await parts.log.read(league, 0, 10);
        const workers = [0, 1].map(() => new Consumers(parts, null, [projection('a')], []));
        for (const [worker, picked] of batches) {
          await workers[worker].deliver(
            league,
            picked.map((index) => events[index]),
          );
          expect([0, 1, 4, 6]).toContain((await seen('a')).length);
        }
        const lag = await lagOf(workers[0]);
        await Promise.all(workers.map((worker) => worker.catchUp(lag)));
        expect(await seen('a')).toEqual([1, 2, 3, 4, 5, 6]);
      }),
      { seed: 1999, numRuns: 30 },
    );
  });

  test('read the log only for what was not delivered', async () => {
    const consumers = new Consumers(parts, null, [projection('a')], []);
    for (const n of [1, 2, 3]) await decide([n]);
    const [first, , third] = await parts.log.read(league, 0, 10);
    await consumers.deliver(league, [first, first]);
    expect(consumers.filledFromLog).toBe(0);
    await consumers.deliver(league, [third]);
    expect(consumers.filledFromLog).toBeGreaterThan(0);
    expect(await seen('a')).toEqual([1, 2, 3]);
  });

  test('stop visibly on a fault, hold up no other, and go on without skipping', async () => {
    let broken = true;
    const change = (n) => {
      if (broken && n === 3) throw new Error('Cannot count to three');
      return n;
    };
    const consumers = new Consumers(parts, null, [projection('a', { change }), projection('b')], []);
    for (const numbers of [[1], [2, 3], [4]]) await decide(numbers).then(() => consumers.follow(league));
    expect([await seen('a'), await seen('b')]).toEqual([[1], [1, 2, 3, 4]]);
    expect(await lagOf(consumers)).toEqual([
      { leagueId: league, consumer: 'a', head: 4, position: 1, error: 'Error: Cannot count to three' },
    ]);

    broken = false;
    await consumers.catchUp(await lagOf(consumers));
    expect(await seen('a')).toEqual([1, 2, 3, 4]);
    expect(await lagOf(consumers)).toEqual([]);
  });

  test('log a fault that the second try gets past', async () => {
    let faults = 1;
    const change = (n) => {
      if (faults-- > 0) throw new Error('Not now');
      return n;
    };
    await decide([1]).then(() =>
      new Consumers(parts, null, [projection('a', { change })], []).follow(league),
    );
    expect(await seen('a')).toEqual([1]);
    expect(logged).toMatchObject([{ leagueId: league, err: { message: 'Not now' } }]);
  });

  test('are rebuilt by a new version, which an old worker then leaves alone', async () => {
    const old = new Consumers(parts, null, [projection('a')], []);
    await decide([1, 2]).then(() => old.follow(league));
    const upgraded = new Consumers(parts, null, [projection('a', { version: 2, change: (n) => -n })], []);
    await upgraded.catchUp(await lagOf(upgraded));
    await decide([3]).then(() => old.follow(league));
    expect(await seen('a')).toEqual([-1, -2]);
  });

  test('can be waited for, up to a position of this epoch', async () => {
    const projections = [projection('a')];
    const position = { epoch: parts.log.epoch, leagueId: league, position: 1 };
    await decide([1]);
    expect(await awaitProjected(parts, projections, position, 1)).toBe(false);
    const waiting = awaitProjected(parts, projections, position, 60_000);
    await new Projector(parts, projections).rebuild(league);
    expect(await waiting).toBe(true);
    expect(await awaitProjected(parts, [projection('a', { version: 2 })], position, 1)).toBe(false);
    expect(await awaitProjected(parts, projections, { ...position, epoch: 'other' }, 60_000)).toBe(false);
  });
});

describe('reactors', () => {
  test('start at the head, and are set off by neither imports nor a rebuild', async () => {
    const heard = [];
    const name = newId();
    await decide([1]);
    await enrolReactors(parts.db, parts.log.epoch, [name]);
    const consumers = new Consumers(parts, null, [projection('a')], [reactor(name, heard)]);
    await decide([2], { imported: true });
    await decide([3]);
    await consumers.follow(league);
    await parts.db.query(sql`update seen set n = 0 where league_id = ${league}`);
    expect(await seen('a')).toEqual([0, 0, 0]);
    await new Projector(parts, [projection('a')]).rebuild(league);
    await consumers.follow(league);
    expect(heard).toEqual([3]);
    expect(await seen('a')).toEqual([1, 2, 3]);
  });

  test('are given an event again after a fault', async () => {
    const heard = [];
    let faults = 1;
    const flaky = reactor('flaky', heard, () => {
      if (faults-- > 0) throw new Error('Not now');
    });
    const consumers = new Consumers(parts, null, [], [flaky]);
    await decide([1]).then(() => consumers.follow(league));
    expect(await lagOf(consumers)).toMatchObject([{ error: 'Error: Not now' }]);
    await consumers.catchUp(await lagOf(consumers));
    expect(heard).toEqual([1]);
  });
});

describe.each(['the log', 'a broker'])('events from %s', (source) => {
  const newerLog = () =>
    EventLog.open(parts.db, parts.signals, Date.now, {
      Counted: { version: 2, upcast: ({ n }) => ({ n: n * 10 }) },
    });

  /** Gives one release's consumers what another wrote. */
  async function consume(reader, writer) {
    const heard = [];
    const consumers = new Consumers(
      { ...parts, log: reader },
      null,
      [projection('a')],
      [reactor('b', heard)],
    );
    await decide([1], {}, writer);
    if (source === 'the log') await consumers.follow(league);
    else await consumers.deliver(league, await writer.read(league, 0, 10));
    expect(consumers.filledFromLog).toBe(0);
    return { rows: await seen('a'), heard, errors: (await lagOf(consumers)).map(({ error }) => error) };
  }

  test('are upcast for projections and reactors', async () => {
    expect(await consume(await newerLog(), parts.log)).toEqual({ rows: [10], heard: [10], errors: [] });
  });

  test('stop both, with the reason, if they are of a newer version', async () => {
    const error = expect.stringContaining('A Counted event has version 2');
    expect(await consume(parts.log, await newerLog())).toEqual({
      rows: [],
      heard: [],
      errors: [error, error],
    });
  });
});

describe('alarms', () => {
  const set = (kind, key, dueAt) =>
    parts.log.append(league, {}, (unit) => setAlarm(unit, kind, key, dueAt).then(() => ok({})));

  test('ring once when due, among any number of workers, unless moved or cancelled', async () => {
    const rung = [];
    const kinds = [{ name: 'bell', ring: async (_, { key }) => void rung.push(key) }];
    const workersAt = (now) => Promise.all([1, 2, 3].map(() => ringAlarms(parts, null, kinds, now)));
    for (const key of ['kept', 'moved', 'cancelled']) await set('bell', key, 100);
    await set('bell', 'moved', 200);
    await set('bell', 'cancelled', null);
    await workersAt(99);
    expect(rung).toEqual([]);
    await workersAt(100);
    expect(rung).toEqual(['kept']);
    await workersAt(900);
    expect(rung).toEqual(['kept', 'moved']);
  });

  test('let a worker sleep until the next is due, and wake it for one that is due soon', async () => {
    const start = Date.now();
    let now = start;
    let [rings, wakes] = [0, 0];
    const clock = alarmClock(
      parts,
      () => now,
      async () => void rings++,
    );
    const stop = clock.wakeBy(() => wakes++);
    const sleepAfterRun = () => clock.run().then(clock.everyMs);

    await set('bell', 'later', start + 3_600_000);
    expect([await sleepAfterRun(), wakes, rings]).toEqual([5000, 0, 0]);
    await set('bell', 'soon', start + 1200);
    expect([await sleepAfterRun(), wakes, rings]).toEqual([1200, 1, 0]);
    now += 1200;
    expect([await sleepAfterRun(), wakes, rings]).toEqual([250, 1, 1]);
    stop();
    for (const key of ['later', 'soon']) await set('bell', key, null);
  });

  test('stay when they fail or set themselves again', async () => {
    const kinds = [
      { name: 'failing', ring: () => Promise.reject(new Error('Not now')) },
      { name: 'snoozing', ring: (_, { key }) => set('snoozing', key, 500) },
    ];
    for (const { name } of kinds) await set(name, 'key', 100);
    expect(await ringAlarms(parts, null, kinds, 100)).toBe(2);
    expect(await parts.db.query(sql`select kind, due_at from alarms order by kind`)).toEqual([
      { kind: 'failing', dueAt: new Date(100) },
      { kind: 'snoozing', dueAt: new Date(500) },
    ]);
  });
});
