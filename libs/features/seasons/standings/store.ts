import { hash } from 'node:crypto';
import {
  championsOf,
  type DeadHeat,
  type Placing,
  type StandingDetails,
  type StageTable,
} from '@throwdown/competition';
import type { Chore } from '@throwdown/consumers';
import { empty, insertRows, raw, sendRows, sql, type Transaction } from '@throwdown/database';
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
  overall?: readonly Placing[],
): Summary {
  return { size, changedAt, championIds: championsOf(tables, id, overall) };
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

/** A player's row. That of a season has no details. */
export interface StoredStanding {
  readonly standing: Placing;
  readonly details?: StandingDetails;
}

export interface Update {
  readonly heads: readonly (Head & { readonly summary: Summary })[];
  /** The whole of each table that may have changed, by its id. */
  readonly rows: ReadonlyMap<string, readonly StoredStanding[]>;
  readonly deletedIds: readonly string[];
}

export async function storeTables(tx: Transaction, leagueId: string, update: Update): Promise<void> {
  const { heads, deletedIds } = update;
  // Both are read before either is written, since a read would put an end to slicing.
  const changes = [
    await findChanges(tx, 'standings', update.rows, ({ standing }) => standing),
    await findChanges(tx, 'standing_details', update.rows, ({ details }) => details),
  ];
  for (const each of changes) await storeChanges(tx, leagueId, each);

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
  readonly place: number;
  readonly digest: string;
  readonly json: string;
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
  tables: Update['rows'],
  dataOf: (row: StoredStanding) => object | undefined,
): Promise<Changes> {
  await tx.giveWay();
  // As lists, since a driver takes far longer over thousands of small rows.
  const stored = await tx.query<{ tableId: string; playerIds: string[]; digests: string[] }>(sql`
    select table_id, json_agg(player_id) as player_ids, json_agg(digest) as digests
    from ${raw(table)} where table_id = any(${[...tables.keys()]}::text[]) group by table_id`);
  const fresh: Row[] = [];
  const gone: string[] = [];
  for (const [tableId, rows] of tables) {
    const old = stored.find((each) => each.tableId === tableId);
    const digests = new Map(old?.playerIds.map((playerId, index) => [playerId, old.digests[index]]));
    const compare = (row: StoredStanding): void => {
      const data = dataOf(row);
      if (!data) return;
      const { playerId, place } = row.standing;
      const json = JSON.stringify(data);
      const digest = hash('sha1', json, 'base64');
      if (digests.get(playerId) !== digest) fresh.push({ tableId, playerId, place, digest, json });
      digests.delete(playerId);
    };
    await mapPaced(rows, compare, tx);
    await tx.giveWay();
    for (const playerId of digests.keys()) gone.push(`${tableId} ${playerId}`);
  }
  return { table, fresh, gone };
}

async function storeChanges(
  tx: Transaction,
  leagueId: string,
  { table, fresh, gone }: Changes,
): Promise<void> {
  await sendRows(
    tx,
    gone,
    (keys) => sql`
    delete from ${raw(table)} where ctid = any(array(
      select (select ctid from ${raw(table)} where (table_id, player_id) = (split_part(key, ' ', 1), split_part(key, ' ', 2)))
      from unnest(${keys}::text[]) as key))`,
  );
  const [place, setPlace] =
    table === 'standings' ? [sql`, place`, sql`, place = excluded.place`] : [empty, empty];
  // `insertRows` would serialize each row a second time, and one result can move thousands.
  await sendRows(
    tx,
    fresh,
    (rows) => sql`
    insert into ${raw(table)} (league_id, table_id, player_id, digest, data${place})
    select ${leagueId}, table_id, player_id, digest, data${place} from rows from (
      unnest(${rows.map((row) => row.tableId)}::text[]),
      unnest(${rows.map((row) => row.playerId)}::text[]),
      unnest(${rows.map((row) => row.place)}::int[]),
      unnest(${rows.map((row) => row.digest)}::text[]),
      json_array_elements(${`[${rows.map((row) => row.json).join()}]`}::text::json)
    ) as fresh (table_id, player_id, place, digest, data)
    on conflict (table_id, player_id) do update set digest = excluded.digest, data = excluded.data${setPlace}`,
  );
}

/** PGlite has no autovacuum, and one result can replace thousands of rows. */
export function vacuumChores({ db }: Platform): Chore[] {
  // To truncate a table, it would spend seconds trying for a lock that a slice may hold.
  const run = (): Promise<unknown> =>
    db.query(sql`vacuum (truncate false) standing_tables, standings, standing_details`);
  return db.channel ? [] : [{ name: 'vacuum the standings', everyMs: VACUUM_MS, run }];
}
