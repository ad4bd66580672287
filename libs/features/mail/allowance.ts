import { type Queryable, sql } from '@throwdown/database';
import { DAY } from '@throwdown/kernel';
import type { Settings } from '@throwdown/settings';

export function dayOf(time: number): number {
  return Math.floor(time / DAY);
}

export function nextAllowanceAt(now: number): number {
  return (dayOf(now) + 1) * DAY;
}

/** Counts mails to people who have not accepted against an account's day, in UTC, unless that would pass the limit. */
export async function spendAllowance(
  db: Queryable,
  { RATE_LIMITS, MAIL_DAILY_LIMIT }: Settings,
  { accountId, mails, now }: { accountId: string | null; mails: number; now: number },
): Promise<boolean> {
  if (RATE_LIMITS === 'off' || mails === 0) return true;
  if (accountId === null || mails > MAIL_DAILY_LIMIT) return false;
  const spent = await db.query(sql`
    insert into mail_allowances as a values (${accountId}, ${dayOf(now)}, ${mails})
    on conflict (account_id, day) do update set used = a.used + excluded.used
    where a.used + excluded.used <= ${MAIL_DAILY_LIMIT} returning 1`);
  return spent.length > 0;
}

export async function allowanceLeft(
  db: Queryable,
  settings: Settings,
  accountId: string | null,
  now: number,
): Promise<number> {
  const [row] = await db.query<{ used: number }>(
    sql`select used from mail_allowances where account_id = ${accountId} and day = ${dayOf(now)}`,
  );
  return Math.max(0, settings.MAIL_DAILY_LIMIT - (row?.used ?? 0));
}
