import { empty, type Sql, sql } from '@throwdown/database';
import { publicColumns, type RecordedEvent } from '@throwdown/event-log';
import { query } from '@throwdown/runtime';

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

function from({ leagueId, types, matchId }: Selection): Sql {
  return sql`
    from events where league_id = ${leagueId}
    ${types ? sql`and type = any(${types}::text[])` : empty}
    ${matchId == null ? empty : sql`and stream_id = ${matchId} and stream_type = 'match'`}`;
}

export const Events = query(({ db }, stretch: Stretch) =>
  db.query<RecordedEvent>(sql`
    select ${publicColumns} ${from(stretch)} and position > ${stretch.after}
    order by position limit ${stretch.limit}`),
);

export const Heads = query(({ log }, leagueIds: readonly string[]) => log.heads(leagueIds));

export const CountEvents = query(async ({ db }, selection: Selection): Promise<number> => {
  const [row] = await db.query<{ count: number }>(sql`select count(*) ${from(selection)}`);
  return row?.count ?? 0;
});
