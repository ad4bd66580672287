import { LEAGUE_IS_KEY } from '@throwdown/access';
import { accountHolders } from '@throwdown/accounts';
import { inGroups, type Queryable, sql } from '@throwdown/database';
import { lookup } from '@throwdown/runtime';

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

export const Organizers = lookup(LEAGUE_IS_KEY, async ({ db }, leagueIds: readonly string[]) =>
  inGroups(leagueIds, await organizersOf(db, leagueIds), ({ leagueId }) => leagueId),
);
