import { accountHolders } from '@throwdown/accounts';
import { hashInSql, Lease, type Queryable, sql, type Transaction } from '@throwdown/database';
import type { Unit } from '@throwdown/event-log';
import { DAY } from '@throwdown/kernel';
import { currentPlayers, type ErasedPerson } from '@throwdown/leagues';
import { LISTED_MS, REMEMBERED_MS } from './limits';
import { PLANNER_PREFIX } from './outbox/notify';
import { findPeople } from './people/people';

const hashOfEmail = hashInSql(sql`email`);
/** An address's refusal of mail is kept, as a hash, or entering the address again would undo it. */
const isRefusal = sql`(length(owner) = 64 and muted <> '{}')`;

export async function forget(unit: Unit, { playerIds }: ErasedPerson): Promise<void> {
  const people = await findPeople(
    unit,
    playerIds.map((playerId) => ({ playerId })),
  );
  const hashes = people.flatMap((person) => person?.addressHash ?? []);
  const theirs = sql`league_id = ${unit.leagueId} and player_id = any(${playerIds}::text[])`;
  await unit.query(sql`
    with queued as (delete from notification_outbox where ${theirs}),
      listed as (delete from notifications where ${theirs}),
      looks as (delete from presences where ${theirs})
    delete from notification_preferences where owner = any(${hashes}::text[]) and not ${isRefusal}
      and owner not in (select ${hashOfEmail} from ${currentPlayers} p where email is not null and id <> all(${playerIds}::text[]))`);
}

/** Whatever was due by now may have gone out after the backup was made. Only what is yet to come is kept. */
export async function afterRestore(tx: Transaction): Promise<void> {
  await tx.query(sql`
    update notification_outbox set state = 'DROPPED', detail = '{}', owner = '', held_by = null, ${Lease.release}
    where state = 'QUEUED' and (due_at <= now() or attempts > 0)`);
  await tx.query(sql`update notification_outbox set ${Lease.release} where claim is not null`);
  await tx.query(sql`delete from presences`);
  // Planners are then enrolled as new, at the head of each league, and do not answer events that they had yet to see.
  await tx.query(sql`delete from checkpoints where starts_with(consumer, ${PLANNER_PREFIX})`);
  await tx.query(sql`delete from reactors where starts_with(name, ${PLANNER_PREFIX})`);
}

/** Drops what has expired, and the preferences of accounts and addresses that are gone. */
export async function tidyNotifications(db: Queryable, now: number): Promise<void> {
  await db.query(sql`delete from notification_outbox where expires_at < ${new Date(now - REMEMBERED_MS)}`);
  await db.query(sql`delete from notifications where created_at < ${new Date(now - LISTED_MS)}`);
  // Nothing is held back longer than for a digest and the quiet hours after it.
  await db.query(sql`delete from presences where until < ${new Date(now - 2 * DAY)}`);
  await db.query(sql`
    delete from notification_preferences n where not ${isRefusal}
      and not exists (select from ${accountHolders} a where a.id = n.owner)
      and not exists (select from ${currentPlayers} p where ${hashOfEmail} = n.owner)`);
}
