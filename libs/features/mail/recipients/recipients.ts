import { type Queryable, sql } from '@throwdown/database';
import { leagueOrganizers } from '@throwdown/leagues';
import { findPeople, type Person, type PersonRef } from '@throwdown/notifications';

/** What is known of a player at an address. */
interface Contact {
  readonly invitedAt: Date | null;
  /** They have used a mail that went to this address. */
  readonly accepted: boolean;
  readonly replied: boolean;
  readonly bounced: boolean;
  /** The account whose allowance their mail uses until then. */
  readonly sponsorId: string | null;
}

export interface Recipient extends Person, Contact {
  readonly address: string;
  readonly addressHash: string;
}

/** Null for whoever has no address. */
export async function asRecipients(
  db: Queryable,
  people: readonly (Person | null)[],
): Promise<(Recipient | null)[]> {
  const column = (name: 'playerId' | 'addressHash' | 'accountId' | 'leagueId'): string[] =>
    people.map((person) => person?.[name] ?? '');
  const contacts = await db.query<Contact>(sql`
    select c.invited_at, c.accepted is true as accepted, c.replied is true as replied, c.bounced is true as bounced,
      coalesce(nullif(k.account_id, ''), c.invited_by,
        (select min(account_id) from ${leagueOrganizers} o where o.league_id = k.league_id)) as sponsor_id
    from unnest(${column('playerId')}::text[], ${column('addressHash')}::text[], ${column('accountId')}::text[],
      ${column('leagueId')}::text[]) with ordinality as k (player_id, address_hash, account_id, league_id, index)
    left join mail_contacts c using (player_id, address_hash) order by k.index`);
  return people.map((person, index) => {
    const { address, addressHash } = person ?? {};
    return person && address && addressHash
      ? { ...person, ...(contacts[index] as Contact), address, addressHash }
      : null;
  });
}

export async function findRecipients(
  db: Queryable,
  refs: readonly PersonRef[],
): Promise<(Recipient | null)[]> {
  return asRecipients(db, await findPeople(db, refs));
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

/** A mail to the address has been taken. If that one comes back too, it is marked again. */
export async function clearBounce(db: Queryable, { playerId, addressHash }: Recipient): Promise<void> {
  await db.query(
    sql`update mail_contacts set bounced = false where player_id = ${playerId} and address_hash = ${addressHash}`,
  );
}
