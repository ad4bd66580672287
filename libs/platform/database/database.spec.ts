import { insertRows, json, migrate, sql, sqlState, storedVersions } from '.';
import { testDatabase } from './test-database';

let db;
beforeAll(async () => (db = await testDatabase()));
afterAll(() => db.close());

test('values go in and come out as the same types', async () => {
  const when = new Date('1999-03-01T12:00:00.123Z');
  const rows = await db.query(sql`
    select ${2 ** 40}::bigint as big_number, ${when}::timestamptz as at_time, ${json({ a: ['b'] })} as document,
      ${['a,b', '"', 'NULL']}::text[] as texts, ${[]}::text[] as no_texts, ${undefined}::text as absent, ${true}::boolean as yes`);
  expect(rows).toEqual([
    {
      bigNumber: 2 ** 40,
      atTime: when,
      document: { a: ['b'] },
      texts: ['a,b', '"', 'NULL'],
      noTexts: [],
      absent: null,
      yes: true,
    },
  ]);
});

test('a transaction that fails leaves nothing, and its error has the SQLSTATE', async () => {
  const rows = [{ fullName: `'); drop table names; --` }, { fullName: 'Zoë 🪨' }];
  await db.transaction(async (tx) => {
    await tx.script('create table names (full_name text primary key)');
    await tx.query(insertRows('names', rows));
    await tx.query(insertRows('names', []));
  });
  const failure = await db
    .transaction(async (tx) => {
      await tx.query(insertRows('names', [{ fullName: 'Ann' }]));
      await tx.query(insertRows('names', rows));
    })
    .catch((error) => error);
  expect(failure.code).toBe('23505');
  expect(sqlState(failure)).toBe('23505');
  expect(await db.query(sql`select * from names order by full_name collate "C"`)).toEqual(rows);
});

test('what is sent is seen by later statements, and takes the transaction with it if it fails', async () => {
  await db.query(sql`create table sent (n int primary key)`);
  const add = (n) => sql`insert into sent values (${n})`;
  const seen = await db.transaction(async (tx) => {
    await tx.send(add(1));
    await tx.script('update sent set n = 2');
    await tx.send(add(3));
    const rows = await tx.query(sql`select n from sent order by n`);
    await tx.send(add(4));
    return rows;
  });
  expect(seen).toEqual([{ n: 2 }, { n: 3 }]);
  const failing = db.transaction(async (tx) => {
    await tx.send(add(5));
    await tx.send(add(4));
  });
  await expect(failing).rejects.toMatchObject({ code: '23505' });
  expect(await db.query(sql`select n from sent order by n`)).toEqual([{ n: 2 }, { n: 3 }, { n: 4 }]);
});

test('migrations apply once, all or none, and data from a newer release is refused', async () => {
  const first = ['create table boxes (a int)', 'insert into boxes values (1)'];
  const release = (...steps) => migrate(db, [{ name: 'boxes', steps }]);
  await Promise.all([release(...first), release(...first)]);
  await expect(release(...first, 'alter table boxes add b int', 'nonsense')).rejects.toThrow('syntax');
  expect(await db.query(sql`select * from boxes`)).toEqual([{ a: 1 }]);

  await release(...first, 'alter table boxes add b int');
  expect(await db.query(sql`select * from boxes`)).toEqual([{ a: 1, b: null }]);
  expect([...(await storedVersions(db))]).toEqual([['boxes', 3]]);
  await expect(release(...first)).rejects.toThrow('from a newer Throwdown (boxes, version 3)');
  await expect(migrate(db, [])).rejects.toThrow('from a newer Throwdown');
});

test('a transaction is not committed without a statement that failed, even if the error was caught', async () => {
  await db.query(sql`create table flags (flag boolean)`);
  const careless = db.transaction(async (tx) => {
    await tx.send(sql`insert into flags values (true)`);
    await tx.query(sql`select 1 / ${0}::int`).catch(() => undefined);
  });
  await expect(careless).rejects.toThrow('rolled back');
  expect(await db.query(sql`select * from flags`)).toEqual([]);
});
