import { type Queryable, Throttle } from '@throwdown/database';
import { DAY } from '@throwdown/kernel';
import type { Settings } from '@throwdown/settings';

export const allowances = new Throttle<{ accountId: string }>('mail_allowances');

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
  const use = { now, amount: mails, limit: MAIL_DAILY_LIMIT, resetsAt: nextAllowanceAt(now) };
  return accountId !== null && allowances.spend(db, { accountId }, use);
}

export async function allowanceLeft(
  db: Queryable,
  settings: Settings,
  accountId: string | null,
  now: number,
): Promise<number> {
  const used = accountId === null ? 0 : (await allowances.usage(db, { accountId }, now)).count;
  return Math.max(0, settings.MAIL_DAILY_LIMIT - used);
}
