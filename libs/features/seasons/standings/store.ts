import { hash } from 'node:crypto';
import {
  championsOf,
  type DeadHeat,
  type Placing,
  type Standing,
  type StageTable,
} from '@throwdown/competition';
import type { Chore } from '@throwdown/consumers';
import { insertRows, raw, sendRows, sql, type Transaction } from '@throwdown/database';
import type { Platform } from '@throwdown/runtime';
import { mapPaced } from '@throwdown/threads';

const VACUUM_MS = 60_000;

/** What is known of a whole table. */
export interface Summary {
  readonly size: number;
  /** When the latest thing that it counts happened. */
  readonly changedAt: number;
  /** Who wins the season if this table decides it. */
  readonly championIds: readonly string[];
  /** Who should be in a running stage that is filled from others. */
  readonly qualifierIds?: readonly string[] | null;
  /** Those for its last places, in a stage that is filled from others. */
  readonly deadHeats?: readonly DeadHeat[];
}

/** `id` is that of one of these tables' stages, or of their season. */
export function summaryOf(
  id: string,
  tables: readonly StageTable[],
  size: number,
  changedAt: number,
): Summary {
  return { size, changedAt, championIds: championsOf(tables, id) };
}

/** A row of `standing_tables`. */
export interface Head {
  /** A stage's id, or a season's. */
  readonly id: string;
  readonly seasonId: string;
  /** Positions in the log: of the stage's first event (0 for a season), and of the last that bore on the table. */
  readonly created: number;
  readonly position: number;
}

export interface Update {
  readonly heads: readonly (Head & { readonly summary: Summary })[];
  /** The whole of each table that may have changed, by its id. */
  readonly rows: ReadonlyMap<string, readonly (Placing & Pick<Standing, 'details'>)[]>;
  readonly deletedIds: readonly string[];
}

export async function storeTables(tx: Transaction, leagueId: string, update: Update): Promise<void> {
  const { heads, deletedIds } = update;
  const tableIds = [...update.rows.keys()];
  // Thousands of rows come this way for each result, so none is built with a spread, which V8 is slow to add to.
  const standings = [...update.rows].flatMap(([tableId, all]) =>
    all.map((row) => ({ leagueId, tableId, playerId: row.playerId, place: row.place, data: row })),
  );
  const details = await mapPaced(
    standings,
    ({ tableId, playerId, data }) =>
      data.details ? { leagueId, tableId, playerId, data: data.details() } : [],
    tx,
  );
  // Both are read before either is written, since a read would put an end to slicing.
  const changes = [
    await findChanges(tx, 'standings', tableIds, standings),
    await findChanges(tx, 'standing_details', tableIds, details.flat()),
  ];
  for (const each of changes) await storeChanges(tx, each);

  if (deletedIds.length > 0)
    await tx.send(sql`delete from standing_tables where id = any(${deletedIds}::text[])`);
  const tables = heads.map((head) => ({ ...head, leagueId }));
  await tx.send(sql`
    ${insertRows('standing_tables', tables)}
    on conflict (id) do update set position = excluded.position, summary = excluded.summary
    where (standing_tables.position, standing_tables.summary) <> (excluded.position, excluded.summary)`);
}

interface Row {
  readonly tableId: string;
  readonly playerId: string;
  readonly data: object;
}

interface Changes {
  readonly table: 'standings' | 'standing_details';
  readonly fresh: readonly Row[];
  /** Each is a table's id and a player's, with a space between. */
  readonly gone: readonly string[];
}

/** What it takes to make these the only rows of their tables. Those that are stored already are neither sent nor written. */
async function findChanges(
  tx: Transaction,
  table: Changes['table'],
  tableIds: readonly string[],
  rows: readonly Row[],
): Promise<Changes> {
  await tx.giveWay();
  // As two lists, since a driver takes far longer over thousands of small rows.
  const [stored] = await tx.query<{ keys: string[] | null; digests: string[] | null }>(sql`
    select json_agg(table_id || ' ' || player_id) as keys, json_agg(digest) as digests
    from ${raw(table)} where table_id = any(${tableIds}::text[])`);
  const digests = new Map(stored?.keys?.map((key, index) => [key, stored.digests?.[index]]));
  const ifChanged = (row: Row): (Row & { digest: string }) | [] => {
    const key = `${row.tableId} ${row.playerId}`;
    const [old, digest] = [digests.get(key), hash('sha1', JSON.stringify(row.data), 'base64')];
    digests.delete(key);
    return old === digest ? [] : Object.assign(row, { digest });
  };
  return { table, fresh: (await mapPaced(rows, ifChanged, tx)).flat(), gone: [...digests.keys()] };
}

async function storeChanges(tx: Transaction, { table, fresh, gone }: Changes): Promise<void> {
  await sendRows(
    tx,
    gone,
    (keys) => sql`
    delete from ${raw(table)} where ctid = any(array(
      select (select ctid from ${raw(table)} where (table_id, player_id) = (split_part(key, ' ', 1), split_part(key, ' ', 2)))
      from unnest(${keys}::text[]) as key))`,
  );
  const place = raw(table === 'standings' ? ', place = excluded.place' : '');
  await sendRows(
    tx,
    fresh,
    (rows) => sql`
    ${insertRows(table, rows)} on conflict (table_id, player_id)
    do update set digest = excluded.digest, data = excluded.data${place}`,
  );
}

/** PGlite has no autovacuum, and one result can replace thousands of rows. */
export function vacuumChores({ db }: Platform): Chore[] {
  // To truncate a table, it would spend seconds trying for a lock that a slice may hold.
  const run = (): Promise<unknown> =>
    db.query(sql`vacuum (truncate false) standing_tables, standings, standing_details`);
  return db.channel ? [] : [{ name: 'vacuum the standings', everyMs: VACUUM_MS, run }];
}
