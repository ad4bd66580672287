import { type Queryable, type Sql, sql } from '@throwdown/database';
import { DAY } from '@throwdown/kernel';

/** An append that takes this long has kept its league waiting, or was itself kept waiting by another process. */
export const STALL_MS = 1000;
const KEPT_MS = 90 * DAY;

export interface Span {
  readonly since: number;
  readonly until: number;
}

/** The statement that records one. */
export function stall(leagueId: string, { since, until }: Span): Sql {
  return sql`insert into league_stalls values (${leagueId}, ${new Date(since)}, ${new Date(until)})`;
}

/** The times, touching this one, in which nothing could be appended to a league although the site was up. */
export async function stallsDuring(db: Queryable, leagueId: string, { since, until }: Span): Promise<Span[]> {
  const rows = await db.query<{ since: Date; until: Date }>(sql`
    select since, until from league_stalls
    where league_id = ${leagueId} and until >= ${new Date(since)} and since <= ${new Date(until)}`);
  return rows.map((row) => ({ since: row.since.getTime(), until: row.until.getTime() }));
}

export async function forgetOldStalls(db: Queryable, now: number): Promise<void> {
  await db.query(sql`delete from league_stalls where until < ${new Date(now - KEPT_MS)}`);
}
