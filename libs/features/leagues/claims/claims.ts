// How a player who is on the roster becomes somebody's.
import { accessTopic } from '@throwdown/access';
import { accountHolders } from '@throwdown/accounts';
import { hashInSql, inGroups, type Queryable, sql } from '@throwdown/database';
import type { Unit } from '@throwdown/event-log';
import { digest } from '@throwdown/runtime';
import { recordInLeague } from '../events';
import type { Player } from '../players';
import { nameKey } from '../names';

/** For a player `p`. A walk-in's can be claimed too: with a lost phone, they have no other way back. */
export const isClaimable = sql`
  p.kind = 'PERSON' and p.merged_into is null and not p.erased and p.removed_at is null
  and (p.account_id is null or exists (select from ${accountHolders} a where a.id = p.account_id and a.walk_in))`;

export const addressHash = hashInSql(sql`p.email`);

export async function findClaimable(
  db: Queryable,
  leagueId: string,
  playerId: string,
): Promise<Player | null> {
  const [player] = await db.query<Player>(
    sql`select * from players p where id = ${playerId} and league_id = ${leagueId} and ${isClaimable}`,
  );
  return player ?? null;
}

/** For each token, the player whom its link would claim. */
export async function findPlayersByClaim(
  db: Queryable,
  tokens: readonly string[],
): Promise<(Player | null)[]> {
  const hashes = tokens.map((token) => digest(token.trim()));
  const rows = await db.query<Player & { hash: string }>(sql`
    select p.*, claim_hash as hash from players p where claim_hash = any(${hashes}::text[]) and ${isClaimable}
    union all
    select p.*, l.hash from mailed_claim_links l join players p on p.id = l.player_id
    where l.hash = any(${hashes}::text[]) and l.address_hash = ${addressHash} and ${isClaimable}`);
  return inGroups(hashes, rows, ({ hash }) => hash).map(([player]) => player ?? null);
}

/** For each name, those of the league's players who gave it and can be claimed. */
export async function findClaimableByName(
  db: Queryable,
  leagueId: string,
  names: readonly string[],
): Promise<Player[][]> {
  const keys = names.map(nameKey);
  const rows = await db.query<Player & { givenKey: string }>(sql`
    select * from players p where league_id = ${leagueId} and given_key = any(${keys}::text[]) and ${isClaimable}`);
  return inGroups(keys, rows, ({ givenKey }) => givenKey);
}

/** For each address, the player who was entered with it and can be claimed. */
export async function findClaimableByEmail(
  db: Queryable,
  leagueId: string,
  emails: readonly string[],
): Promise<(Player | null)[]> {
  const rows = await db.query<Player>(
    sql`select * from players p where league_id = ${leagueId} and email = any(${emails}::text[]) and ${isClaimable}`,
  );
  return inGroups(emails, rows, ({ email }) => email).map(([player]) => player ?? null);
}

export async function endClaimLinks(unit: Unit, playerIds: readonly string[]): Promise<void> {
  await unit.query(sql`
    with mailed as (delete from mailed_claim_links where player_id = any(${playerIds}::text[]))
    update players set claim_hash = null where id = any(${playerIds}::text[])`);
}

export async function takeOver(unit: Unit, player: Player, accountId: string): Promise<void> {
  await endClaimLinks(unit, [player.id]);
  await unit.query(
    sql`update players set account_id = ${accountId}, claimed_at = ${new Date(unit.now)} where id = ${player.id}`,
  );
  await recordInLeague(unit, [{ type: 'PlayerClaimed', data: { playerId: player.id } }]);
  if (player.accountId !== null) unit.signal(accessTopic(unit.leagueId));
}
