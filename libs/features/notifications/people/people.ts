import { createHash } from 'node:crypto';
import { accountHolders } from '@throwdown/accounts';
import { hashInSql, type Queryable, sql } from '@throwdown/database';
import { currentPlayers } from '@throwdown/leagues';
import { type Owners, type Preferences, preferencesOf } from './preferences';

/** A player, or else an account. */
export interface PersonRef {
  readonly playerId: string | null;
  readonly accountId?: string | null;
}

export interface Person extends Owners {
  /** After any merge. Null if the notice is for an account as such, as an organizer's is. */
  readonly playerId: string | null;
  readonly leagueId: string | null;
  readonly name: string;
  readonly address: string | null;
  /** The same for all of one person's players: the account's id, or else the hash of the address. */
  readonly owner: string;
  readonly preferences: Preferences;
}

export function hashOf(address: string): string {
  return createHash('sha256').update(address).digest('hex');
}

/**
 * For a `from` clause in which `ref` has `player_id` and `account_id`. It adds `person`, if they can be reached at all.
 * An account's own address always wins over one that an organizer entered, or an organizer could have another
 * player's links sent to themselves.
 */
export const joinPerson = sql`
  left join lateral (select * from ${currentPlayers} p where asked_id = ref.player_id offset 0) p on true
  left join lateral (select * from ${accountHolders} a where id = coalesce(p.account_id, ref.account_id) offset 0) a on true
  join lateral (
    select p.id as player_id, p.league_id, a.id as account_id, coalesce(p.name, a.name) as name, address,
      hash as address_hash, coalesce(a.id, hash) as owner
    from coalesce(a.email, p.email) as address, ${hashInSql(sql`address`)} as hash
  ) person on person.owner is not null`;

/** Null for whoever has neither an account nor an address. */
export async function findPeople(db: Queryable, refs: readonly PersonRef[]): Promise<(Person | null)[]> {
  if (refs.length === 0) return [];
  const rows = await db.query<Omit<Person, 'preferences'> & { index: number }>(sql`
    select ref.index, person.*
    from unnest(${refs.map((ref) => ref.playerId ?? '')}::text[], ${refs.map((ref) => ref.accountId ?? '')}::text[])
      with ordinality as ref (player_id, account_id, index)
    ${joinPerson}`);
  const preferences = await preferencesOf(db, rows);
  const people = new Map(rows.map(({ index, ...row }) => [index, { ...row, preferences: preferences(row) }]));
  return refs.map((_, at) => people.get(at + 1) ?? null);
}
