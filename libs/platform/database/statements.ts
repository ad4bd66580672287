import { groupBy } from '@throwdown/kernel';
import sql, { empty, join, raw, Sql } from 'sql-template-tag';
import type { Transaction } from './database';
import { snakeCase } from './naming';

export { empty, join, raw, sql, Sql };

/** A jsonb parameter. It goes as text because the two drivers disagree on who should serialize it. */
export function json(value: unknown): Sql {
  return sql`${JSON.stringify(value)}::text::jsonb`;
}

/** The SHA-256 of a text, in hex. It is what is kept of an address that must be known again but not read. */
export function hashInSql(text: Sql): Sql {
  return sql`encode(sha256(convert_to(${text}, 'UTF8')), 'hex')`;
}

/**
 * Inserts any number of rows in one statement. Their camelCase keys name the columns; the first row has them all.
 * An `on conflict` or `returning` clause can follow it. `table` and the keys must never come from a user.
 */
export function insertRows(table: string, rows: readonly object[]): Sql {
  const names = Object.keys(rows[0] ?? {}).map((key) => `"${snakeCase(key)}"`);
  const columns = raw(names.join(', ') || '*');
  return sql`
    insert into ${raw(table)} ${names.length > 0 ? sql`(${columns})` : empty}
    select ${columns} from ${rowsOf(table, rows)}`;
}

/** The same rows as a relation with the table's columns, to select from. */
export function rowsOf(table: string, rows: readonly object[]): Sql {
  const keys = Object.keys(rows[0] ?? {});
  const names = keys.map(snakeCase);
  const records = rows.map((row) => {
    const record: Record<string, unknown> = {};
    keys.forEach((key, index) => (record[names[index] as string] = (row as Record<string, unknown>)[key]));
    return record;
  });
  return sql`json_populate_recordset(null::${raw(table)}, ${JSON.stringify(records)}::text::json)`;
}

/** Runs of at most `size` items, in order. */
export function inSlices<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

export const ROWS_PER_SLICE = 500;

/** Writes any number of rows. Many go as slices, so `Transaction.sendSlice` says what must hold of them. */
export async function sendRows<Row>(
  tx: Transaction,
  rows: readonly Row[],
  write: (some: readonly Row[]) => Sql | Sql[],
): Promise<void> {
  if (rows.length > ROWS_PER_SLICE) {
    for (const some of inSlices(rows, ROWS_PER_SLICE)) {
      await tx.giveWay();
      await tx.sendSlice([write(some)].flat());
    }
  } else if (rows.length > 0) {
    for (const statement of [write(rows)].flat()) await tx.send(statement);
  }
}

/** Lines rows up with the keys that were asked for, as a batched lookup must. */
export function inOrder<Key, Row>(
  keys: readonly Key[],
  rows: readonly Row[],
  keyOf: (row: Row) => Key,
): (Row | null)[] {
  const byKey = new Map(rows.map((row) => [keyOf(row), row]));
  return keys.map((key) => byKey.get(key) ?? null);
}

/** The rows that belong to each key, in the keys' order. */
export function inGroups<Key, Row>(
  keys: readonly Key[],
  rows: readonly Row[],
  keyOf: (row: Row) => Key,
): Row[][] {
  const groups = groupBy(rows, keyOf);
  return keys.map((key) => groups.get(key) ?? []);
}
