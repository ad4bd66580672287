import { sql } from '@throwdown/database';
import { MINUTE, ok, refuse, type Result } from '@throwdown/kernel';
import { digest, type Platform } from '@throwdown/runtime';

const WINDOW_MS = 15 * MINUTE;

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
  const allowed = new Map(Object.entries(limits).map(([key, limit]) => [digest(key), limit]));
  const keys = [...allowed.keys()].sort();
  const now = clock.now();
  const counts = await db.query<{ key: string; count: number; resetsAt: Date }>(sql`
    insert into attempts select unnest(${keys}::text[]), 1, ${new Date(now + WINDOW_MS)}::timestamptz
    on conflict (key) do update set
      count = case when attempts.resets_at > ${new Date(now)} then attempts.count + 1 else 1 end,
      resets_at = case when attempts.resets_at > ${new Date(now)} then attempts.resets_at else excluded.resets_at end
    returning *`);
  const takeBack = (): Promise<unknown> =>
    db.query(sql`
      update attempts set count = count - 1
      where key in (select key from attempts where key = any(${keys}::text[]) order by key for update)`);

  const over = counts.find(({ key, count }) => count > (allowed.get(key) ?? 0));
  if (!over) return ok(takeBack);
  // A refused attempt tells nothing, and counting it would let one address lock an account for everybody.
  await takeBack();
  const minutes = Math.ceil((over.resetsAt.getTime() - now) / MINUTE);
  return refuse('THROTTLED', `Too many attempts. Try again in ${minutes} minute${minutes === 1 ? '' : 's'}.`);
}

export async function forgetOldAttempts({ db, clock }: Platform): Promise<void> {
  await db.query(sql`delete from attempts where resets_at < ${new Date(clock.now())}`);
}
