import { LEAGUE_IN_ANSWER, LEAGUE_IN_KEY } from '@throwdown/access';
import {
  lastChangeOf,
  overallStandingsOf,
  type Placing,
  type StageResults,
  resultsAsOf,
  withResults,
  stages,
  type StageTable,
  type Standing,
  type StandingDetails,
  standingsOf,
  tableOf,
} from '@throwdown/competition';
import { inOrder, json, sql } from '@throwdown/database';
import type { Context } from '@throwdown/graphql';
import { lookup, type Lookup, type Platform } from '@throwdown/runtime';
import { Pace } from '@throwdown/threads';
import { findPlayed } from './fixture-matches';
import { type Summary, summaryOf } from './store';

/** Some rows of the table of a stage or a season. */
export interface Slice {
  readonly id: string;
  readonly leagueId: string;
  /** The table as it stood at this time, and not as it stands. */
  readonly asOf?: number | null | undefined;
  readonly from?: number;
  readonly limit?: number;
  /** Only this player's row. */
  readonly playerId?: string;
}

/** A row, with the table that it was asked of. */
export type InTable<Row> = Row & { readonly tableId: string; readonly asOf?: Slice['asOf'] };

/** A row's getters rank earlier rounds, so it is inherited from and not copied. */
export function inTable<Row extends object>(row: Row, tableId: string, asOf?: Slice['asOf']): InTable<Row> {
  return Object.assign(Object.create(row), { tableId, asOf });
}

export interface Rows<Row> extends Summary {
  readonly rows: readonly Row[];
}

export const StageStandings = slicesOf((tables) => tables.flatMap(standingsOf));
export const SeasonStandings = slicesOf(overallStandingsOf);

/** Reads stored rows. Only a table of the past is ranked here, or one that the worker has yet to store. */
function slicesOf<Row extends Placing>(
  rowsOf: (tables: readonly StageTable[]) => Row[],
): Lookup<Slice, Rows<Row>> {
  return lookup(LEAGUE_IN_KEY, async (platform, slices: readonly Slice[]) => {
    // One statement, so that a summary and its rows are of the same moment.
    const found = await platform.db.query<{
      summary: Summary | null;
      rows: Row[] | null;
      own: Row | null;
    }>(sql`
      select summary, (
        select json_agg(data order by place) from (
          select data, place from standings where table_id = t.id and k.slice->>'playerId' is null
            and place >= coalesce((k.slice->>'from')::int, 0) order by place limit (k.slice->>'limit')::int
        ) page
      ) as rows, (select data from standings where table_id = t.id and player_id = k.slice->>'playerId') as own
      from jsonb_array_elements(${json(slices)}) with ordinality as k (slice, index)
      left join standing_tables t on t.id = k.slice->>'id' order by k.index`);
    const answers: Rows<Row>[] = [];
    for (const [index, slice] of slices.entries()) {
      const { summary, rows, own } = found[index] ?? {};
      const stored = summary && summary.changedAt <= (slice.asOf ?? Infinity);
      answers.push(
        stored
          ? { ...summary, rows: own ? [own] : (rows ?? []) }
          : await rank(await loadResults(platform, slice.id), slice, rowsOf),
      );
    }
    return answers;
  });
}

async function rank<Row extends Placing>(
  stages: readonly StageResults[],
  { id, asOf, from = 0, limit = Infinity, playerId }: Slice,
  rowsOf: (tables: readonly StageTable[]) => Row[],
): Promise<Rows<Row>> {
  const changedAt = Math.max(0, ...stages.map(lastChangeOf));
  const pace = new Pace();
  const tables: StageTable[] = [];
  for (const results of stages) {
    tables.push(tableOf(asOf != null && lastChangeOf(results) > asOf ? resultsAsOf(results, asOf) : results));
    await pace.giveWay();
  }
  const all = rowsOf(tables);
  const rows =
    playerId === undefined ? all.slice(from, from + limit) : all.filter((row) => row.playerId === playerId);
  return { ...summaryOf(id, tables, all.length, changedAt), rows };
}

/** That of a stage, or those of a season. */
async function loadResults({ db, log }: Platform, id: string): Promise<StageResults[]> {
  const rows = await db.query<{ id: string }>(
    sql`select id from stages where ${id} in (id, season_id) order by number`,
  );
  const ids = rows.map((row) => row.id);
  const [snapshots, played] = await Promise.all([log.load(stages, ids), findPlayed(db, ids)]);
  return snapshots.flatMap((snapshot, index) =>
    snapshot?.state ? withResults(snapshot.state, played[index] ?? []) : [],
  );
}

export const StoredDetails = lookup(
  LEAGUE_IN_ANSWER,
  async ({ db }, keys: readonly [stageId: string, playerId: string][]) => {
    const rows = await db.query<{
      leagueId: string;
      tableId: string;
      playerId: string;
      data: StandingDetails;
    }>(sql`
      select d.* from unnest(${keys.map(([id]) => id)}::text[], ${keys.map(([, id]) => id)}::text[]) as k (stage_id, player_id),
      lateral (select * from standing_details where table_id = k.stage_id and player_id = k.player_id limit 1) d`);
    return inOrder(keys.map(String), rows, ({ tableId, playerId }) => String([tableId, playerId]));
  },
);

/** A row that has left its table since it was read has none. */
export async function detailsOf(
  { stageId, playerId, details }: Standing,
  { load }: Context,
): Promise<StandingDetails> {
  return (
    details?.() ?? (await load(StoredDetails, [stageId, playerId]))?.data ?? { results: [], tieBreaks: [] }
  );
}

interface StoredTable {
  readonly id: string;
  readonly leagueId: string;
  readonly summary: Summary;
  /** The transaction that last wrote it. Unlike a position in the log, a rebuild changes it too. */
  readonly revision: string;
}

export const StoredTables = lookup(LEAGUE_IN_ANSWER, async ({ db }, ids: readonly string[]) => {
  const rows = await db.query<StoredTable>(
    sql`select id, league_id, summary, xmin::text as revision from standing_tables where id = any(${ids}::text[])`,
  );
  return inOrder(ids, rows, ({ id }) => id);
});
