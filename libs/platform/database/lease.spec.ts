import { until } from '@throwdown/testing';
import { testDatabase } from './test-database';
import { Lease, sql } from '.';

let db;

beforeAll(async () => {
  db = await testDatabase();
  await db.query(sql`create table jobs (claim uuid, claimed_until timestamptz)`);
  await db.query(sql`insert into jobs default values`);
});
afterAll(() => db.close());

const update = async (set, where) =>
  (await db.query(sql`update jobs set ${set} where ${where} returning 1`)).length > 0;
const take = (lease, ms) => update(lease.take(ms), Lease.isFree('jobs'));

test('a row has one holder until it is released or lapses, and a former holder cannot touch it', async () => {
  const leases = [new Lease(), new Lease(), new Lease()];
  const taken = await Promise.all(leases.map((lease) => take(lease, 600_000)));
  expect(taken.filter(Boolean)).toHaveLength(1);
  const [first, second] = [leases[taken.indexOf(true)], leases[taken.indexOf(false)]];

  expect(await update(first.take(1), first.isHeld)).toBe(true);
  await until(() => take(second, 600_000));
  expect(await update(Lease.release, first.isHeld)).toBe(false);
  expect(await take(first, 1)).toBe(false);
  expect(await update(Lease.release, second.isHeld)).toBe(true);
  expect(await take(first, 1)).toBe(true);
});

test('a lease that was taken while the clock was a day ahead holds nobody up', async () => {
  await db.query(sql`update jobs set claimed_until = now() + interval '1 day'`);
  expect(await take(new Lease(), 600_000)).toBe(true);
  expect(await take(new Lease(), 600_000)).toBe(false);
});
