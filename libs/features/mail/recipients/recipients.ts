import { createHash } from 'node:crypto';
import { accountHolders } from '@throwdown/accounts';
import { type Queryable, type Sql, sql } from '@throwdown/database';
import { currentPlayers, leagueOrganizers } from '@throwdown/leagues';
import { type Preferences, preferencesOf } from './preferences';

/** Whom a mail is for: a player, or else an account. */
export interface RecipientRef {
  readonly playerId: string | null;
  readonly accountId?: string | null;
}

export interface Recipient {
  /** After any merge. */
  readonly playerId: string | null;
  readonly leagueId: string | null;
  readonly accountId: string | null;
  readonly name: string;
  readonly address: string;
  readonly addressHash: string;
  /** Whose preferences apply. */
  readonly owner: string;
  readonly preferences: Preferences;
  readonly invitedAt: Date | null;
  /** They have used a mail that went to this address. */
  readonly accepted: boolean;
  readonly replied: boolean;
  readonly bounced: boolean;
  /** The account whose allowance their mail uses until then. */
  readonly sponsorId: string | null;
}

export function hashOf(address: string): string {
  return createHash('sha256').update(address).digest('hex');
}

export function hashInSql(address: Sql): Sql {
  return sql`encode(sha256(convert_to(${address}, 'UTF8')), 'hex')`;
}

/**
 * Null for whoever has no address. An account's own address always wins over one that an organizer entered,
 * or an organizer could have another player's links sent to themselves.
 */
export async function findRecipients(
  db: Queryable,
  refs: readonly RecipientRef[],
): Promise<(Recipient | null)[]> {
  const rows = await db.query<Omit<Recipient, 'preferences'> & { index: number }>(sql`
    select k.index, p.id as player_id, p.league_id, a.id as account_id, coalesce(p.name, a.name) as name,
      address, hash as address_hash, coalesce(a.id, hash) as owner, c.invited_at,
      c.accepted is true as accepted, c.replied is true as replied, c.bounced is true as bounced,
      coalesce(a.id, c.invited_by, (select min(account_id) from ${leagueOrganizers} o where o.league_id = p.league_id)) as sponsor_id
    from unnest(${refs.map((ref) => ref.playerId ?? '')}::text[], ${refs.map((ref) => ref.accountId ?? '')}::text[])
      with ordinality as k (player_id, account_id, index)
    left join ${currentPlayers} p on p.asked_id = k.player_id
    left join ${accountHolders} a on a.id = coalesce(p.account_id, k.account_id)
    cross join lateral coalesce(a.email, p.email) as address
    cross join lateral ${hashInSql(sql`address`)} as hash
    left join mail_contacts c on c.player_id = p.id and c.address_hash = hash
    where address is not null`);
  const preferences = await preferencesOf(
    db,
    rows.map(({ owner }) => owner),
  );
  const recipients = new Map(rows.map((row) => [row.index, { ...row, preferences: preferences(row.owner) }]));
  return refs.map((_, at) => recipients.get(at + 1) ?? null);
}

export function recipientsOf(db: Queryable, playerIds: readonly string[]): Promise<(Recipient | null)[]> {
  const refs = playerIds.map((playerId) => ({ playerId }));
  return findRecipients(db, refs);
}

/** Records what has been learnt of a player's address. Hearing from it takes a bounce back. */
export async function noteContact(
  db: Queryable,
  recipient: Recipient,
  news: 'ACCEPTED' | 'REPLIED' | 'BOUNCED',
): Promise<void> {
  if (recipient.playerId === null) return;
  await db.query(sql`
    insert into mail_contacts as c (player_id, address_hash, accepted, replied, bounced)
    values (${recipient.playerId}, ${recipient.addressHash}, ${news !== 'BOUNCED'}, ${news === 'REPLIED'}, ${news === 'BOUNCED'})
    on conflict (player_id, address_hash) do update
      set accepted = c.accepted or excluded.accepted, replied = c.replied or excluded.replied, bounced = excluded.bounced`);
}
