import { testDatabase } from './test-database';
import fc from 'fast-check';
import { sql, Throttle } from '.';

const uses = new Throttle('uses');
let db;

beforeAll(async () => {
  db = await testDatabase();
  await db.query(
    sql`create table uses (user_id text, kind text, count int, resets_at timestamptz, primary key (user_id, kind))`,
  );
});
beforeEach(() => db.query(sql`delete from uses`));
afterAll(() => db.close());

test('each key has its limit for each window, and a refused use counts for nothing', async () => {
  const step = fc.record({
    kind: fc.constantFrom('a', 'b'),
    amount: fc.integer({ min: 1, max: 6 }),
    later: fc.nat(6),
  });
  let run = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 8 }), async (steps) => {
      const [userId, windows] = [String(run++), {}];
      let now = 0;
      for (const { kind, amount, later } of steps) {
        now += later;
        const { count, ends } = windows[kind]?.ends > now ? windows[kind] : { count: 0, ends: now };
        expect(await uses.usage(db, { userId, kind }, now)).toEqual({ count, waitMs: ends - now });
        const spent = await uses.spend(db, { userId, kind }, { now, amount, limit: 5, resetsAt: now + 10 });
        expect(spent).toBe(count + amount <= 5);
        if (spent) windows[kind] = { count: count + amount, ends: count > 0 ? ends : now + 10 };
      }
    }),
    { seed: 1999, numRuns: 20 },
  );
});

test('uses side by side do not pass the limit together, and one taken back frees its place', async () => {
  const key = { userId: 'ann', kind: 'a' };
  const spend = () => uses.spend(db, key, { now: 0, limit: 3, resetsAt: 10 });
  expect((await Promise.all(Array.from({ length: 8 }, spend))).filter(Boolean)).toHaveLength(3);
  await uses.refund(db, key);
  expect([await spend(), await spend()]).toEqual([true, false]);
});

test('only windows that have ended are forgotten', async () => {
  for (const resetsAt of [10, 11])
    await uses.spend(db, { userId: 'ann', kind: String(resetsAt) }, { now: 0, limit: 1, resetsAt });
  await uses.forgetEnded(db, 10);
  expect(await db.query(sql`select kind from uses`)).toEqual([{ kind: '11' }]);
});

test('a window that was opened while the clock was a day ahead ends when it is put back', async () => {
  const spend = (now) =>
    uses.spend(db, { userId: 'ann', kind: 'a' }, { now, limit: 1, resetsAt: now + 900_000 });
  expect([await spend(86_400_000), await spend(86_400_000)]).toEqual([true, false]);
  expect([await spend(1000), await spend(1000), await spend(0)]).toEqual([true, false, false]);
});
