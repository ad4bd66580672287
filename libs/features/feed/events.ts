import { inGroups, json, type Sql, sql } from '@throwdown/database';
import type { RecordedEvent } from '@throwdown/event-log';
import { undeclaredQuery as query } from '@throwdown/runtime';

export interface Selection {
  readonly leagueId: string;
  /** Types as the log names them, such as `ThrowSealed`. */
  readonly types?: readonly string[] | undefined;
  readonly matchId?: string | null | undefined;
}

export interface Stretch extends Selection {
  readonly after: number;
  readonly limit: number;
}

function asked(selections: readonly Selection[]): Sql {
  return sql`jsonb_to_recordset(${json(selections.map((each, key) => ({ ...each, key })))})
    as asked (key int, "leagueId" text, types text[], "matchId" text, after bigint, "limit" int)`;
}

const OF_TYPE = sql`(asked.types is null or type = any(asked.types))`;
// Two conditions and not one with an or, so that each can use its own index.
const OF_LEAGUE = sql`events where asked."matchId" is null and league_id = asked."leagueId" and ${OF_TYPE}`;
const OF_MATCH = sql`events where stream_id = asked."matchId" and stream_type = 'match' and league_id = asked."leagueId" and ${OF_TYPE}`;

export const Events = query(async ({ log }, stretches: readonly Stretch[]): Promise<RecordedEvent[][]> => {
  const from = sql`
    ${asked(stretches)}, lateral (
      (select * from ${OF_LEAGUE} and position > asked.after order by position limit asked.limit)
      union all
      (select * from ${OF_MATCH} and position > asked.after order by version limit asked.limit)
    ) found order by key, position`;
  const rows = await log.select<RecordedEvent & { key: number }>(from, { columns: sql`key` });
  return inGroups([...stretches.keys()], rows, ({ key }) => key);
});

export const EventCounts = query(async ({ db }, selections: readonly Selection[]): Promise<number[]> => {
  const rows = await db.query<{ count: number }>(sql`
    select (select count(*) from ${OF_LEAGUE}) + (select count(*) from ${OF_MATCH}) as count
    from ${asked(selections)} order by key`);
  return rows.map(({ count }) => count);
});

export const Heads = query(({ log }, leagueIds: readonly string[]) => log.heads(leagueIds));
