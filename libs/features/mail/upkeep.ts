import { accountHolders } from '@throwdown/accounts';
import { Lease, type Queryable, sql, type Transaction } from '@throwdown/database';
import type { Unit } from '@throwdown/event-log';
import { currentPlayers } from '@throwdown/leagues';
import type { ErasedPerson } from '@throwdown/leagues';
import { allowances } from './recipients/allowance';
import { KEPT_MS } from './limits';
import { mailReactor } from './outbox/reactor';
import { hashInSql, recipientsOf } from './recipients/recipients';

const hashOfEmail = hashInSql(sql`email`);
/** A refusal of mail is kept, as a hash, or entering the address again would undo it. */
const refusesNothing = sql`invitations and rounds and reminders and results`;

export async function forget(unit: Unit, { playerIds }: ErasedPerson): Promise<void> {
  const recipients = await recipientsOf(unit, playerIds);
  const hashes = recipients.flatMap((recipient) => recipient?.addressHash ?? []);
  const theirs = sql`player_id = any(${playerIds}::text[])`;
  await unit.query(sql`
    with notices as (delete from mail_notices where league_id = ${unit.leagueId} and ${theirs}),
      tokens as (delete from mail_tokens where ${theirs}),
      contacts as (delete from mail_contacts where ${theirs}),
      replies as (delete from mail_replies where ${theirs})
    delete from mail_preferences where owner = any(${hashes}::text[]) and ${refusesNothing}
      and owner not in (select ${hashOfEmail} from ${currentPlayers} p where email is not null and id <> all(${playerIds}::text[]))`);
}

/** Whatever was due by now may have gone out after the backup was made. Only reminders yet to come are kept. */
export async function afterRestore(tx: Transaction): Promise<void> {
  await tx.query(sql`
    update mail_notices set state = 'DROPPED', detail = '{}', bundle = null, held = false
    where state = 'QUEUED' and (kind <> 'REMINDER' or due_at <= now() or attempts > 0)`);
  await tx.query(sql`update mail_servers set ${Lease.release}`);
  await tx.query(sql`delete from checkpoints where consumer = ${mailReactor.name}`);
  // It is then enrolled as new, at the head of each league, and does not answer events that it had yet to see.
  await tx.query(sql`delete from reactors where name = ${mailReactor.name}`);
}

/** Drops what has expired, and what is known of addresses that are no longer a player's, as after a merge. */
export async function tidy(db: Queryable, now: number): Promise<void> {
  const expired = new Date(now - KEPT_MS);
  const outdated = sql`not exists (
    select from (
      select coalesce(a.email, p.email) as email
      from ${currentPlayers} p left join ${accountHolders} a on a.id = p.account_id
      where p.asked_id = player_id
    ) present where ${hashOfEmail} = address_hash)`;
  await db.query(sql`delete from mail_notices where due_at < ${expired}`);
  await db.query(sql`delete from mail_replies where arrived_at < ${expired}`);
  await allowances.forgetEnded(db, now);
  await db.query(sql`delete from mail_tokens where created_at < ${expired} or ${outdated}`);
  await db.query(sql`delete from mail_contacts where ${outdated}`);
  await db.query(sql`
    delete from mail_preferences m where ${refusesNothing} and not exists (select from ${accountHolders} a where a.id = m.owner)
      and not exists (select from ${currentPlayers} p where ${hashOfEmail} = m.owner)`);
}
