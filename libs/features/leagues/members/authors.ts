import { LEAGUE_IN_KEY } from '@throwdown/access';
import { accountHolders } from '@throwdown/accounts';
import { type Queryable, type Sql, sql } from '@throwdown/database';
import type { Unit } from '@throwdown/event-log';
import { lookup } from '@throwdown/runtime';
import { proseIn } from '../identity/prose';
import { ERASED_NAME } from '../players';
import { currentPlayers } from '../views';

/** For an account `a`: its player in a league, or else the one that was removed. */
const playerIn = (leagueId: Sql): Sql => sql`lateral (
  select id, name from players where league_id = ${leagueId} and (account_id = a.id or removed_account_id = a.id)
  order by account_id nulls last limit 1)`;

/** For an account `a` that has no player in a league. */
const nameIn = (leagueId: Sql): Sql => sql`
  case when exists (select from erased_authors where account_id = a.id and league_id = ${leagueId})
    then ${ERASED_NAME} else a.name end`;

export async function eraseAuthor(unit: Unit, accountId: string): Promise<void> {
  await unit.query(
    sql`insert into erased_authors values (${unit.leagueId}, ${accountId}) on conflict do nothing`,
  );
}

/** The name by which an account goes in a league, or went before the league moved here. */
export const AuthorNames = lookup(
  LEAGUE_IN_KEY,
  async ({ db }, keys: readonly { accountId: string; leagueId: string }[]) => {
    const rows = await db.query<{ name: string | null }>(sql`
      select coalesce(p.name, ${nameIn(sql`k.league_id`)}, f.name,
        (select name from ${currentPlayers} c where asked_id = f.player_id)) as name
      from unnest(${keys.map((key) => key.accountId)}::text[], ${keys.map((key) => key.leagueId)}::text[])
        with ordinality as k (account_id, league_id, index)
      left join ${accountHolders} a on a.id = k.account_id
      left join ${playerIn(sql`k.league_id`)} p on true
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
    select json_build_object('id', a.id, 'player_id', p.id, 'name', case when p.id is null then ${nameIn(sql`${leagueId}`)} end) as row
    from ${accountHolders} a
    left join ${playerIn(sql`${leagueId}`)} p on true
    where a.id = any(${accountIds}::text[])`);
  return found.map(({ row }) => row);
}

export const formerAuthorNames = proseIn('AUTHOR_NAME', {
  table: 'former_authors',
  key: 'id',
  column: 'name',
});
