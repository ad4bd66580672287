import { type Queryable, Throttle } from '@throwdown/database';
import { counted, DAY, HOUR, MINUTE, ok, refuse, type Refused, type Result } from '@throwdown/kernel';
import { digest, type Platform } from '@throwdown/runtime';

const WINDOW_MS = 15 * MINUTE;

const attempts = new Throttle<{ key: string }>('attempts');

/**
 * Counts an attempt against each key, across all api processes, and refuses once one is past its limit for
 * 15 minutes. It counts before the attempt is made, so guesses sent side by side gain nothing. The function
 * that it gives takes the attempt back.
 */
export async function throttle(
  { db, clock, settings }: Platform,
  limits: Readonly<Record<string, number>>,
): Promise<Result<() => Promise<unknown>>> {
  if (settings.RATE_LIMITS === 'off') return ok(() => Promise.resolve());
  const now = clock.now();
  const spent: string[] = [];
  const takeBack = (): Promise<unknown> => Promise.all(spent.map((key) => attempts.refund(db, { key })));
  for (const [name, limit] of Object.entries(limits)) {
    const key = digest(name);
    if (!(await attempts.spend(db, { key }, { now, limit, resetsAt: now + WINDOW_MS }))) {
      // A refused attempt tells nothing, and counting it would let one address lock an account for everybody.
      await takeBack();
      const minutes = Math.ceil((await attempts.usage(db, { key }, now)).waitMs / MINUTE);
      return refuse('THROTTLED', `Too many attempts. Try again in ${counted(minutes, 'minute')}.`);
    }
    spent.push(key);
  }
  return ok(takeBack);
}

/**
 * Counts a mail that anyone can cause. It counts whether or not the address has an account, so the refusal can be
 * told. `what` is a plural, such as "reset links for one address".
 */
export async function limitDaily(
  db: Queryable,
  { what, whose, limit, now }: { what: string; whose: string; limit: number; now: number },
): Promise<Refused | null> {
  const key = digest(`${what} ${whose}`);
  if (await attempts.spend(db, { key }, { now, limit, resetsAt: now + DAY })) return null;
  const hours = Math.ceil((await attempts.usage(db, { key }, now)).waitMs / HOUR);
  return refuse(
    'LIMIT_REACHED',
    `Nothing was sent: the limit is ${limit} ${what} a day. Try again in ${counted(hours, 'hour')}.`,
  );
}

export async function forgetOldAttempts({ db, clock }: Platform): Promise<void> {
  await attempts.forgetEnded(db, clock.now());
}
