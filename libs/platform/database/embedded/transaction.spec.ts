import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDataFolder, raw, sql } from '..';
import { testPglite } from '../test-database';
import { MOST_SLICES, prepareSlice } from './slices';

const DIVISIBLE = { divisible: true };
const TABLES = 'create table rows (n int primary key)';

let db;
const insert = (n) => sql`insert into rows values (${n})`;
const stored = async () => (await db.query(sql`select n from rows order by n`)).map(({ n }) => n);
const count = (length) => Array.from({ length }, (_, index) => index);

/** Reads again and again while the work lasts. Gives each different pair of slices that are written and rows that show. */
async function watching(work) {
  const seen = new Set();
  let working = true;
  const watch = async () => {
    while (working) {
      const [{ slices, rows }] = await db.query(
        sql`select (select count(*) from pg_prepared_xacts) as slices, (select count(*) from rows) as rows`,
      );
      if (slices > 0) seen.add(`${slices} slices, ${rows} rows`);
    }
  };
  await Promise.all([watch(), work().finally(() => (working = false))]);
  return [...seen];
}

/** Gives way until someone else has had the connection. */
async function giveWayTo(tx, other) {
  let result;
  void other.then((value) => (result = value));
  while (!result) await tx.giveWay();
  return result;
}

describe('in memory', () => {
  beforeEach(async () => {
    db = await testPglite();
    await db.transaction((tx) => tx.script(TABLES));
  });
  afterEach(() => db.close());

  const write = (numbers, options = DIVISIBLE) =>
    db.transaction(async (tx) => {
      await tx.query(insert(-1));
      for (const n of numbers) await tx.sendSlice([insert(n)]);
      await tx.send(insert(-2));
    }, options);

  test('others are served between slices, and see none of the write until they see all of it', async () => {
    const seen = await watching(() => write(count(5)));
    expect(seen).toContain('3 slices, 0 rows');
    expect(seen.filter((each) => !each.endsWith(' 0 rows'))).toEqual([]);
    expect(await stored()).toEqual([-2, -1, ...count(5)]);
  });

  test('a transaction that is not divisible is written whole', async () => {
    expect(await watching(() => write(count(5), {}))).toEqual([]);
    expect(await stored()).toHaveLength(7);
  });

  test.each([
    ['a slice', [0, 1, null, 3]],
    ['what follows the slices', [0, 1, -2]],
  ])('a failure in %s leaves nothing, and asks for a run in one piece', async (_, numbers) => {
    await expect(write(numbers)).rejects.toMatchObject({ code: '40001' });
    expect(await stored()).toEqual([]);
    await write(count(3));
    expect(await stored()).toHaveLength(5);
  });

  test('any number of slices, of any number of writes, is taken', async () => {
    const size = 2 * MOST_SLICES + 1;
    const from = (first) =>
      db.transaction(async (tx) => {
        for (const n of count(size)) await tx.sendSlice([insert(first + n)]);
      }, DIVISIBLE);
    await Promise.all([from(0), from(size)]);
    expect(await stored()).toEqual(count(2 * size));
  });

  test('a transaction that reads after its slices sees them', async () => {
    const rows = await db.transaction(async (tx) => {
      for (const n of count(5)) await tx.sendSlice([insert(n)]);
      return tx.query(sql`select n from rows`);
    }, DIVISIBLE);
    expect(rows).toHaveLength(5);
    expect(await stored()).toEqual(count(5));
  });

  test('a statement that would wait for a slice is refused', async () => {
    await db.transaction((tx) => tx.script(`insert into rows values (1); ${prepareSlice(0).text}`));
    await expect(db.query(insert(1))).rejects.toMatchObject({ code: '55P03' });
    await db.query(raw("rollback prepared 'slice 0'"));
    await db.query(insert(1));
  });

  test('one that gives way shows nothing meanwhile, and goes on with what it had written', async () => {
    await db.transaction(async (tx) => {
      await tx.query(insert(1));
      await tx.script('savepoint undone; insert into rows values (2); rollback to savepoint undone');
      await tx.send(insert(3));
      expect(await giveWayTo(tx, stored())).toEqual([]);
      expect(await tx.query(sql`select n from rows order by n`)).toEqual([{ n: 1 }, { n: 3 }]);
      expect(await giveWayTo(tx, stored())).toEqual([]);
    }, DIVISIBLE);
    expect(await stored()).toEqual([1, 3]);
  });

  test('it fails if what it had locked has changed meanwhile, even if it ignores that', async () => {
    await db.query(insert(1));
    const overtaken = db.transaction(async (tx) => {
      await tx.query(sql`select n from rows for update`);
      await giveWayTo(tx, db.query(sql`update rows set n = 2`));
      await tx.query(insert(3)).catch(() => undefined);
    }, DIVISIBLE);
    await expect(overtaken).rejects.toMatchObject({ code: '40001' });
    expect(await stored()).toEqual([2]);
  });

  test('one that takes a further lock keeps the connection', async () => {
    const seen = await watching(() =>
      db.transaction(async (tx) => {
        await tx.query(insert(-1));
        await tx.query(sql`select pg_advisory_xact_lock(1)`);
        for (const n of count(5)) await tx.sendSlice([insert(n)]);
      }, DIVISIBLE),
    );
    expect(seen).toEqual([]);
  });
});

test('a start drops the slices of a write that was cut off, and finishes one that was decided', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'throwdown-'));
  const restartWith = async (slices) => {
    for (const [name, n] of slices)
      await db.transaction((tx) => tx.script(`insert into rows values (${n}); ${prepareSlice(name).text}`));
    await db.close();
    db = await openDataFolder(folder);
    expect(await db.query(sql`select from pg_prepared_xacts`)).toEqual([]);
    return stored();
  };
  db = await openDataFolder(folder);
  try {
    await db.transaction((tx) => tx.script(TABLES));
    expect(
      await restartWith([
        [0, 1],
        [1, 2],
      ]),
    ).toEqual([]);
    expect(
      await restartWith([
        [0, 1],
        [1, 2],
        ['last', 3],
      ]),
    ).toEqual([1, 2, 3]);
  } finally {
    await db.close();
    rmSync(folder, { recursive: true });
  }
});
