import { type Database, Lease, type Queryable, type Sql, sql } from '@throwdown/database';
import { MINUTE } from '@throwdown/kernel';
import { FIRST_RETRY_MS, LONGEST_RETRY_MS, REMINDER_HORIZON_MS } from '../limits';
import type { Notice } from './notices';

/** Few enough to be sent within their claim, even to a server that takes its time over each. */
const CLAIMED_AT_ONCE = 20;
const LEASE_MS = 5 * MINUTE;

const unclaimed = sql`state = 'QUEUED' and ${Lease.isFree('mail_notices')}`;

function due(urgent: boolean, now: number, limit: number): Sql {
  return sql`(
    select id, bundle from mail_notices where ${unclaimed} and urgent = ${urgent} and due_at <= ${new Date(now)}
    order by due_at limit ${limit}::int)`;
}

export async function anyDue(db: Queryable, now: number): Promise<boolean> {
  return (await db.query(sql`${due(true, now, 1)} union all ${due(false, now, 1)}`)).length > 0;
}

/** Claims notices that are due, in groups that each make one mail. */
export async function claimNotices(db: Database, now: number): Promise<Notice[][]> {
  const notices = await db.transaction(async (tx) => {
    // Workers claim in turn, or two could each take a part of one person's reminders.
    await tx.query(sql`select from mail_servers where name = 'SMTP' for update`);
    return tx.query<Notice>(sql`
      with due as materialized (
        select * from (${due(true, now, CLAIMED_AT_ONCE)} union all ${due(false, now, CLAIMED_AT_ONCE)}) either
        limit ${CLAIMED_AT_ONCE}::int
      )
      update mail_notices set ${new Lease().take(LEASE_MS)}
      where id = any(array(
        select id from due
        union all
        select id from mail_notices
        where ${unclaimed} and bundle = any(array(select bundle from due))
          and (detail->>'deadline')::float8 <= ${now + REMINDER_HORIZON_MS}
      ))
      returning *`);
  });
  const groups = new Map<string, Notice[]>();
  for (const notice of notices) {
    const key = notice.bundle ?? notice.id;
    groups.set(key, [...(groups.get(key) ?? []), notice]);
  }
  return [...groups.values()];
}

function idsOf(notices: readonly Notice[]): string[] {
  return notices.map(({ id }) => id);
}

/** The notices of one mail were claimed together. */
function stillHeld(notices: readonly Notice[]): Sql {
  return sql`id = any(${idsOf(notices)}::text[]) and ${new Lease(notices[0]?.claim).isHeld}`;
}

export async function settle(
  db: Queryable,
  notices: readonly Notice[],
  state: 'SENT' | 'DROPPED' | 'FAILED',
): Promise<void> {
  await db.query(sql`
    update mail_notices set state = ${state}, detail = '{}', bundle = null, held = false
    where id = any(${idsOf(notices)}::text[])`);
}

/** Drops what has nothing left to say. Reminders that were claimed early, to share a mail, go back to wait their time. */
export async function drop(db: Queryable, notices: readonly Notice[], now: number): Promise<void> {
  const early = notices.filter(({ dueAt }) => dueAt.getTime() > now);
  await settle(
    db,
    notices.filter((notice) => !early.includes(notice)),
    'DROPPED',
  );
  if (early.length > 0)
    await db.query(sql`update mail_notices set ${Lease.release} where ${stillHeld(early)}`);
}

/** Each failure doubles the wait. */
export async function retryLater(db: Queryable, notices: readonly Notice[], now: number): Promise<void> {
  const attempts = Math.max(...notices.map((notice) => notice.attempts));
  const dueAt = new Date(now + Math.min(FIRST_RETRY_MS * 2 ** attempts, LONGEST_RETRY_MS));
  await db.query(sql`
    update mail_notices set attempts = attempts + 1, due_at = ${dueAt}, held = false, ${Lease.release}
    where ${stillHeld(notices)}`);
}

export async function holdUntil(db: Queryable, notices: readonly Notice[], until: number): Promise<void> {
  await db.query(sql`
    update mail_notices set due_at = ${new Date(until)}, held = true, ${Lease.release}
    where ${stillHeld(notices)}`);
}
