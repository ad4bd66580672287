import { LEAGUE_IS_KEY, NO_LEAGUE } from '@throwdown/access';
import { accountHolders } from '@throwdown/accounts';
import { inGroups, type Queryable, sql } from '@throwdown/database';
import { currentPlayers } from '@throwdown/leagues';
import { lookup, query } from '@throwdown/runtime';

export interface JoinRequest {
  readonly id: string;
  readonly leagueId: string;
  readonly accountId: string;
  readonly name: string;
  readonly email: string | null;
  readonly createdAt: Date;
}

/** Oldest first. Someone who has got in another way meanwhile is not waiting. */
export function waitingIn(db: Queryable, leagueIds: readonly string[]): Promise<JoinRequest[]> {
  return db.query<JoinRequest>(sql`
    select r.*, a.email from join_requests r join ${accountHolders} a on a.id = r.account_id
    where r.league_id = any(${leagueIds}::text[])
      and not exists (select from ${currentPlayers} p where p.league_id = r.league_id and p.account_id = r.account_id)
    order by r.created_at, r.id collate "C"`);
}

export const JoinRequests = lookup(LEAGUE_IS_KEY, async ({ db }, leagueIds: readonly string[]) =>
  inGroups(leagueIds, await waitingIn(db, leagueIds), ({ leagueId }) => leagueId),
);

/** For the holder of an invitation, about themselves. */
export const HasAsked = query(
  NO_LEAGUE,
  async ({ db }, asker: { leagueId: string; accountId: string | null }) => {
    const requests = await db.query(
      sql`select from join_requests where league_id = ${asker.leagueId} and account_id = ${asker.accountId}`,
    );
    return requests.length > 0;
  },
);
