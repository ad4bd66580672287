import { rewindAlarms } from '@throwdown/consumers';
import { type Database, sql } from '@throwdown/database';
import { DAY, HOUR, MINUTE } from '@throwdown/kernel';
import { testDatabase } from '@throwdown/test-database';
import { TestSite, until } from '@throwdown/test-site';
import { play, read, start } from './fixtures/play';

const TWO_MINUTES = { timing: { secondsPerThrow: 120 } };

let site: TestSite;
let league, a, b;
let beforeBeat = () => Promise.resolve();

beforeAll(async () => {
  const real = await testDatabase();
  const db: Database = {
    ...real,
    async query(statement) {
      if (statement.text.includes('pg_postmaster_start_time')) await beforeBeat();
      return real.query(statement);
    },
  };
  site = await TestSite.start({ db });
  league = await site.league(['A', 'B']);
  ({ A: a, B: b } = league.players);
});
afterAll(() => site.stop());

async function timeLeft(matchId: string): Promise<number> {
  const { wait } = await read(site.visitor, matchId, 'wait { deadline }');
  return Date.parse(wait.deadline) - site.clock.now();
}

const isFinished = async (matchId) => (await read(site.visitor, matchId, 'finished')).finished;

test('the clock jumps a day and is put back: each round has its own length again', async () => {
  const before = await start(league, 'CLASSIC_RPS', [a, b], TWO_MINUTES);
  await play(before, [a, 'R']);
  const trueTime = site.clock.now();
  await site.outageUntil(trueTime + DAY);
  const during = await start(league, 'CLASSIC_RPS', [a, b], TWO_MINUTES);
  const extended = await start(league, 'CLASSIC_RPS', [a, b], TWO_MINUTES);
  await league.organizer.mutate('deadlineExtend', {
    matchId: extended,
    seconds: 600,
    idempotencyKey: 'once',
  });
  await site.advance(MINUTE);

  site.clock.set(trueTime + MINUTE);
  const lefts = () => Promise.all([before, during, extended].map(timeLeft));
  await until(async () => (await lefts()).every((left) => left < HOUR));
  expect(await lefts()).toEqual([2 * MINUTE, 2 * MINUTE, 12 * MINUTE]);
  expect(await site.db.query(sql`select from uptimes where until > ${new Date(site.clock.now())}`)).toEqual(
    [],
  );

  expect(await isFinished(before)).toBe(false);
  await site.advance(2 * MINUTE);
  expect(await isFinished(before)).toBe(true);
});

test('the clock falls a day behind and is put right: nobody is put out', async () => {
  await site.advance(2 * DAY);
  // A new worker has read the clock by the time that it is set back.
  await site.outageUntil(site.clock.now());
  const matchId = await start(league, 'CLASSIC_RPS', [a, b], TWO_MINUTES);
  await play(matchId, [a, 'R']);
  const trueTime = site.clock.now();
  site.clock.set(trueTime - DAY);
  await until(async () => (await timeLeft(matchId)) === 2 * MINUTE);
  await site.outageUntil(trueTime + MINUTE);
  expect([await isFinished(matchId), await timeLeft(matchId)]).toEqual([false, 2 * MINUTE]);
});

test('a worker whose own clock is behind moves no deadline', async () => {
  const matchId = await start(league, 'CLASSIC_RPS', [a, b], TWO_MINUTES);
  await site.advance(1000);
  const behind = site.clock.now() - DAY;
  const worker = Object.create(site.platform, { clock: { value: { now: () => behind } } });
  const kinds = site.platform.features.flatMap(({ alarms = [] }) => alarms);
  expect(await rewindAlarms(worker, worker, kinds, behind)).toBe('AGAIN');
  expect(await timeLeft(matchId)).toBe(2 * MINUTE - 1000);
});

test('a heartbeat that waits long for the database counts as an outage', async () => {
  const matchId = await start(league, 'CLASSIC_RPS', [a, b], TWO_MINUTES);
  await play(matchId, [a, 'R']);
  await site.advance(MINUTE);
  const end = site.clock.now() + 50_000;
  await new Promise<void>((answered) => {
    beforeBeat = async () => {
      beforeBeat = () => Promise.resolve();
      await new Promise((resolve) => setTimeout(resolve, 2100));
      site.clock.set(end);
      answered();
    };
  });
  await until(
    async () => (await site.db.query(sql`select from uptimes where until >= ${new Date(end)}`)).length,
  );
  await site.advance(10_000);
  expect([await isFinished(matchId), await timeLeft(matchId)]).toEqual([false, 2 * MINUTE]);
});
