// Leagues as administrators find them: private, hidden and deleted ones too, and nothing of what is in them.
import { NO_LEAGUE } from '@throwdown/access';
import { PRACTICE_LEAGUE_ID } from '@throwdown/bots';
import { inOrder, type Sql, sql } from '@throwdown/database';
import type { Page, Schema } from '@throwdown/graphql';
import { currentPlayers, leagueOrganizers, leagueRecords } from '@throwdown/leagues';
import { lookup, query } from '@throwdown/runtime';
import { mentions, newestFirst, pageFrom } from '../paging';

export interface LeagueRecord {
  readonly id: string;
  readonly slug: string;
  readonly name: string;
  readonly description: string | null;
  readonly visibility: Schema.LeagueVisibility;
  readonly hidden: boolean;
  readonly isPractice: boolean;
  readonly createdAt: Date;
  readonly archivedAt: Date | null;
  readonly purgeAt: Date | null;
  readonly deletedBySite: boolean;
  readonly playerCount: number;
  readonly organizerIds: string[];
}

/** One whose 30 days are over is as good as purged. */
const select = (now: number): Sql => sql`
  select l.*, ${newestFirst(sql`created_at`)} as rank, id = ${PRACTICE_LEAGUE_ID} as is_practice,
    (select count(*) from ${currentPlayers} p
      where league_id = l.id and asked_id = id and not erased and removed_at is null) as player_count,
    array(select account_id from ${leagueOrganizers} o where league_id = l.id order by 1) as organizer_ids
  from ${leagueRecords} l where (purge_at is null or purge_at > ${new Date(now)})`;

const organizedBy = (accountId: string): Sql =>
  sql`id in (select league_id from ${leagueOrganizers} o where account_id = ${accountId})`;

const STATES: Record<Schema.LeagueState, Sql> = {
  HIDDEN: sql`hidden and purge_at is null`,
  ARCHIVED: sql`archived_at is not null and purge_at is null`,
  DELETED: sql`purge_at is not null`,
};

export const LeagueRecords = lookup(NO_LEAGUE, async ({ db, clock }, ids: readonly string[]) =>
  inOrder(
    ids,
    await db.query<LeagueRecord>(sql`${select(clock.now())} and id = any(${ids}::text[])`),
    ({ id }) => id,
  ),
);

interface Filter {
  readonly search?: string | null;
  readonly state?: Schema.LeagueState | null;
  readonly organizerId?: string | null;
  readonly page: Page;
}

export const LeagueRecordPage = query(
  NO_LEAGUE,
  ({ db, clock }, { search, state, organizerId, page }: Filter) =>
    pageFrom<LeagueRecord>(
      db,
      sql`${select(clock.now())} and ${mentions(sql`concat_ws(' ', name, slug, description)`, search ?? '')}
      and ${state ? STATES[state] : true} and ${organizerId ? organizedBy(organizerId) : true}`,
      page,
    ),
);
