import { accountHolders } from '@throwdown/accounts';
import { hashInSql, Lease, type Queryable, sql, type Transaction } from '@throwdown/database';
import type { Unit } from '@throwdown/event-log';
import { currentPlayers } from '@throwdown/leagues';
import type { ErasedPerson } from '@throwdown/leagues';
import { allowances } from './recipients/allowance';
import { FAREWELL_KEPT_MS, KEPT_MS } from './limits';

export async function forget(unit: Unit, { playerIds }: ErasedPerson): Promise<void> {
  const theirs = sql`player_id = any(${playerIds}::text[])`;
  await unit.query(sql`
    with tokens as (delete from mail_tokens where ${theirs}), contacts as (delete from mail_contacts where ${theirs})
    delete from mail_replies where ${theirs}`);
}

export async function afterRestore(tx: Transaction): Promise<void> {
  await tx.query(sql`update mail_servers set ${Lease.release}`);
  await tx.query(sql`delete from mail_farewells`);
}

/** Drops what has expired, and what is known of addresses that are no longer a player's, as after a merge. */
export async function tidy(db: Queryable, now: number): Promise<void> {
  const expired = new Date(now - KEPT_MS);
  const outdated = sql`not exists (
    select from (
      select coalesce(a.email, p.email) as email
      from ${currentPlayers} p left join ${accountHolders} a on a.id = p.account_id
      where p.asked_id = player_id
    ) present where ${hashInSql(sql`email`)} = address_hash)`;
  await db.query(sql`delete from mail_replies where arrived_at < ${expired}`);
  await db.query(sql`delete from mail_farewells where queued_at < ${new Date(now - FAREWELL_KEPT_MS)}`);
  await allowances.forgetEnded(db, now);
  await db.query(
    sql`delete from mail_tokens where created_at < ${expired} or player_id is not null and ${outdated}`,
  );
  await db.query(sql`delete from mail_contacts where ${outdated}`);
}
