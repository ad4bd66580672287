// One statement for all the keys of a batched lookup, with its answers in the keys' order.
import type { Queryable } from './database';
import { snakeCase } from './naming';
import { inGroups, inOrder, inSlices, json, raw, type Sql, sql } from './statements';

/** For each key, the row of `select` that has it in a text column. `select` has no `where` of its own. */
export async function findEach<Row>(
  db: Queryable,
  select: Sql,
  column: keyof Row & string,
  keys: readonly string[],
): Promise<(Row | null)[]> {
  const rows = await db.query<Row>(sql`${select} where ${raw(snakeCase(column))} = any(${keys}::text[])`);
  return inOrder<unknown, Row>(keys, rows, (row) => row[column]);
}

/** For each filter, the rows of `select`, which reads it as the jsonb `k.filter`. */
export async function selectEach<Row>(
  db: Queryable,
  filters: readonly object[],
  select: Sql,
): Promise<Row[][]> {
  const rows = await db.query<Row & { index: number }>(sql`
    select k.index, found.* from jsonb_array_elements(${json(filters)}) with ordinality as k (filter, index),
    lateral (${select}) found`);
  return inGroups([...filters.keys()], rows, ({ index }) => index - 1);
}

/** Like `selectEach`, for how many rows a `from` clause has. */
export async function countEach(db: Queryable, filters: readonly object[], from: Sql): Promise<number[]> {
  const counts = await selectEach<{ total: number }>(db, filters, sql`select count(*) as total ${from}`);
  return counts.map(([row]) => row?.total ?? 0);
}

/** How many rows a `from` clause has. */
export async function countRows(db: Queryable, from: Sql): Promise<number> {
  const [row] = await db.query<{ total: number }>(sql`select count(*) as total ${from}`);
  return row?.total ?? 0;
}

const KEYS_PER_READ = 500;

/** Looks up any number of keys, each once, in statements of which none keeps the database for long. */
export async function findInSlices<Row>(
  db: Queryable,
  keys: readonly string[],
  select: (keys: string[]) => Sql,
  keysPerRead = KEYS_PER_READ,
): Promise<Row[]> {
  const rows: Row[][] = [];
  for (const some of inSlices([...new Set(keys)], keysPerRead)) rows.push(await db.query<Row>(select(some)));
  return rows.flat();
}

export const BATCH_ROWS = 2000;

/** Reads any number of rows, `BATCH_ROWS` at a time, each batch going on from the last row of the one before. */
export async function* inBatches<Row>(
  read: (last: Row | undefined) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  let rows: Row[] = [];
  do {
    rows = await read(rows.at(-1));
    yield rows;
  } while (rows.length === BATCH_ROWS);
}
