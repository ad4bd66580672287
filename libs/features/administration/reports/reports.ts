import { NO_LEAGUE } from '@throwdown/access';
import { countRows, sql } from '@throwdown/database';
import type { Unit } from '@throwdown/event-log';
import type { Page } from '@throwdown/graphql';
import { currentPlayers, type ErasedPerson, leagueRecords } from '@throwdown/leagues';
import { query } from '@throwdown/runtime';
import { newestFirst, pageFrom } from '../paging';

export interface Report {
  readonly id: string;
  readonly leagueId: string;
  readonly playerId: string | null;
  readonly playerName: string | null;
  readonly playerAccountId: string | null;
  readonly accountId: string | null;
  readonly reason: string;
  readonly createdAt: Date;
  readonly settledAt: Date | null;
}

/** A deleted league's reports need no answer, unless it is restored. */
const CURRENT = sql`(select * from reports where league_id in (select id from ${leagueRecords} l where purge_at is null))`;

export const ReportPage = query(NO_LEAGUE, ({ db }, { settled, page }: { settled: boolean; page: Page }) =>
  pageFrom<Report>(
    db,
    sql`
      select r.id, r.league_id, r.account_id, reason, r.created_at, settled_at, ${newestFirst(sql`r.created_at`)} as rank,
        p.id as player_id, p.name as player_name, p.account_id as player_account_id
      from ${CURRENT} r left join ${currentPlayers} p on p.asked_id = r.player_id
      where (settled_at is not null) = ${settled}`,
    page,
  ),
);

export const OpenReportCount = query(NO_LEAGUE, ({ db }) =>
  countRows(db, sql`from ${CURRENT} r where settled_at is null`),
);

/** What was said of an erased name would repeat it, and what its owner wrote goes with them. */
export async function forgetReports(unit: Unit, { playerIds, accountId }: ErasedPerson): Promise<void> {
  await unit.query(sql`
    delete from reports
    where league_id = ${unit.leagueId} and (player_id = any(${playerIds}::text[]) or account_id = ${accountId})`);
}
