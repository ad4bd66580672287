import { LEAGUE_IS_KEY, NO_LEAGUE } from '@throwdown/access';
import { accountHolders } from '@throwdown/accounts';
import { inGroups, type Queryable, sql } from '@throwdown/database';
import { refuse, type Refused } from '@throwdown/kernel';
import { lookup, query } from '@throwdown/runtime';

export interface Organizer {
  /** The id of their account. */
  readonly id: string;
  readonly leagueId: string;
  readonly name: string;
  /** Their player, if they also play. */
  readonly playerId: string | null;
}

export async function organizersOf(db: Queryable, leagueIds: readonly string[]): Promise<Organizer[]> {
  return db.query<Organizer>(sql`
    select a.id, o.league_id, coalesce(p.name, a.name) as name, p.id as player_id
    from organizers o
    join ${accountHolders} a on a.id = o.account_id
    left join players p on p.account_id = a.id and p.league_id = o.league_id
    where o.league_id = any(${leagueIds}::text[]) order by 3, 1`);
}

/** Says which league still needs this account, if any does. */
export async function checkMayLeave(db: Queryable, accountId: string): Promise<Refused | null> {
  const [league] = await db.query<{ name: string; shared: boolean }>(sql`
    select name, shared from organizers o join leagues l on l.id = o.league_id,
      lateral (select count(*) > 1 as shared from organizers where league_id = l.id) others
    where o.account_id = ${accountId} and purge_at is null and (shared or archived_at is null) order by name limit 1`);
  if (!league) return null;
  return refuse(
    'STILL_ORGANIZER',
    league.shared
      ? `Step down as an organizer of ${league.name} first, in its settings.`
      : `You are the last organizer of ${league.name}. In its settings, hand it on, archive it or delete it first.`,
  );
}

export const DeletionObstacle = query(
  NO_LEAGUE,
  async ({ db }, accountId: string) => (await checkMayLeave(db, accountId))?.error.message ?? null,
);

export const Organizers = lookup(LEAGUE_IS_KEY, async ({ db }, leagueIds: readonly string[]) =>
  inGroups(leagueIds, await organizersOf(db, leagueIds), ({ leagueId }) => leagueId),
);
