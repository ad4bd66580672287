import { LEAGUE_IN_KEY } from '@throwdown/access';
import { accountHolders } from '@throwdown/accounts';
import { type Queryable, sql } from '@throwdown/database';
import { lookup } from '@throwdown/runtime';
import { proseIn } from '../identity/prose';
import { currentPlayers } from '../views';

/** The name by which an account goes in a league, or went before the league moved here. */
export const AuthorNames = lookup(
  LEAGUE_IN_KEY,
  async ({ db }, keys: readonly { accountId: string; leagueId: string }[]) => {
    const rows = await db.query<{ name: string | null }>(sql`
      select coalesce(p.name, a.name, f.name, (select name from ${currentPlayers} c where asked_id = f.player_id)) as name
      from unnest(${keys.map((key) => key.accountId)}::text[], ${keys.map((key) => key.leagueId)}::text[])
        with ordinality as k (account_id, league_id, index)
      left join ${accountHolders} a on a.id = k.account_id
      left join players p on p.account_id = k.account_id and p.league_id = k.league_id
      left join former_authors f on f.id = k.account_id and f.league_id = k.league_id
      order by k.index`);
    return rows.map(({ name }) => name);
  },
);

/** The rows of `former_authors` that will stand for these accounts on another site. A player's name stays with the player. */
export async function describeAuthors(
  db: Queryable,
  leagueId: string,
  accountIds: readonly string[],
): Promise<object[]> {
  const found = await db.query<{ row: object }>(sql`
    select json_build_object('id', a.id, 'player_id', p.id, 'name', case when p.id is null then a.name end) as row
    from ${accountHolders} a
    left join lateral (
      select id from players where league_id = ${leagueId} and a.id in (account_id, removed_account_id) limit 1) p on true
    where a.id = any(${accountIds}::text[])`);
  return found.map(({ row }) => row);
}

export const formerAuthorNames = proseIn('AUTHOR_NAME', {
  table: 'former_authors',
  key: 'id',
  column: 'name',
});
