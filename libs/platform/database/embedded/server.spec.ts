import { raw, sql } from '..';
import { testPglite } from '../test-database';
import { PATIENCE } from './lanes';

let db;
beforeEach(async () => (db = await testPglite()));
afterEach(() => db.close());

const turn = sql`select nextval('turns') as turn`;
const statement = async () => (await db.query(turn))[0].turn;
const transaction = async (options) => (await db.transaction((tx) => tx.query(turn), options))[0].turn;

/** Starts the work while a transaction has the connection, so that all of it has to queue. */
async function queued(start) {
  const { all } = await db.transaction(async (tx) => {
    await tx.script('create sequence turns');
    return { all: Promise.all(start()) };
  });
  return all;
}

test('urgent transactions go before statements, and those before other transactions', async () => {
  const urgent = { urgent: true };
  expect(
    await queued(() => [transaction(), statement(), transaction(urgent), statement(), transaction(urgent)]),
  ).toEqual([5, 3, 1, 4, 2]);
});

test('a rush of urgent work starves nothing', async () => {
  const rush = () => Array.from({ length: 3 * PATIENCE }, () => transaction({ urgent: true }));
  const [first, second] = await queued(() => [statement(), transaction(), ...rush()]);
  expect([first, second]).toEqual([PATIENCE + 1, PATIENCE + 2]);
});

test('a statement is prepared once, and only so many are kept', async () => {
  const kept = (text) => sql`
    select count(*), sum(generic_plans + custom_plans)::int as runs from pg_prepared_statements where statement like ${text}`;
  for (let n = 0; n < 3; n++) await db.query(sql`select ${n}::int as n`);
  expect(await db.query(kept('select $1::int as n'))).toEqual([{ count: 1, runs: 3 }]);
  for (let n = 0; n < 400; n++) await db.query(raw(`select ${n}`));
  expect((await db.query(kept('%')))[0].count).toBe(300);
});

test('a prepared statement follows a change of its table, and the undoing of one', async () => {
  const all = sql`select * from boxes`;
  await db.query(sql`create table boxes as select 1 as a`);
  await db.query(all);
  const undone = db.transaction(async (tx) => {
    await tx.script('alter table boxes add b int');
    expect(await tx.query(all)).toEqual([{ a: 1, b: null }]);
    throw new Error('Undo it.');
  });
  await expect(undone).rejects.toThrow('Undo it.');
  expect(await db.query(all)).toEqual([{ a: 1 }]);
});

test.each([
  ['of the wrong type', 2],
  ['that cannot cross threads', () => true],
])('a value %s fails its whole transaction, and frees the connection', async (_, value) => {
  await db.query(sql`create table flags (flag boolean)`);
  const careless = db.transaction(async (tx) => {
    await tx.query(sql`insert into flags values (true)`);
    await tx.send(sql`insert into flags values (${value})`);
    await tx.query(sql`select`).catch(() => undefined);
  });
  await expect(careless).rejects.toThrow();
  expect(await db.query(sql`select * from flags`)).toEqual([]);
});
