// An administrator reads a private or hidden league only during a visit, which its organizers are shown.
import { LEAGUE_IS_KEY } from '@throwdown/access';
import { inGroups, type Queryable, sql } from '@throwdown/database';
import { newId, type Unit } from '@throwdown/event-log';
import { HOUR } from '@throwdown/kernel';
import { lookup } from '@throwdown/runtime';
import { recordInLeague } from '../events';

export interface Visit {
  readonly id: string;
  readonly leagueId: string;
  readonly accountId: string | null;
  readonly reason: string;
  readonly startedAt: Date;
  readonly endsAt: Date;
}

export async function startVisit(unit: Unit, accountId: string | null, reason: string): Promise<void> {
  await unit.query(sql`
    insert into league_visits
    values (${newId()}, ${unit.leagueId}, ${accountId}, ${reason}, ${new Date(unit.now)}, ${new Date(unit.now + HOUR)})`);
  await recordInLeague(unit, [{ type: 'LeagueVisited', data: { byAccountId: accountId } }]);
}

export async function isVisiting(
  db: Queryable,
  leagueId: string,
  accountId: string | null,
  now: number,
): Promise<boolean> {
  const visits = await db.query(sql`
    select from league_visits where league_id = ${leagueId} and account_id = ${accountId} and ends_at > ${new Date(now)}`);
  return visits.length > 0;
}

/** Newest first. */
export const Visits = lookup(LEAGUE_IS_KEY, async ({ db }, leagueIds: readonly string[]) => {
  const rows = await db.query<Visit>(sql`
    select * from league_visits where league_id = any(${leagueIds}::text[]) order by started_at desc, id collate "C"`);
  return inGroups(leagueIds, rows, ({ leagueId }) => leagueId);
});
