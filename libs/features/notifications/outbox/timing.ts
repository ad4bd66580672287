// When a notice may reach a person. Nothing here reads a clock or a table.
import { instantOf, localDay } from '@throwdown/calendar';
import { BEFORE_QUIET_MS, TIME_TO_ACT_MS } from '../limits';
import type { Preferences } from '../people/preferences';

/** A person's day, in the zone that applies to a notice. */
export type Day = Pick<Preferences, 'quietFrom' | 'quietUntil' | 'digestAt'> & { readonly zone: string };

function quietAround(
  { quietFrom, quietUntil, zone }: Day,
  at: number,
): { from: number; until: number } | null {
  if (quietFrom === null || quietUntil === null) return null;
  const today = localDay(at, zone);
  for (const day of [today, today.subtract({ days: 1 })]) {
    const from = instantOf(day, quietFrom, zone);
    const until = instantOf(quietUntil > quietFrom ? day : day.add({ days: 1 }), quietUntil, zone);
    if (from <= at && at < until) return { from, until };
  }
  return null;
}

function nextDigest(digestAt: string, zone: string, after: number): number {
  const today = localDay(after, zone);
  const todays = instantOf(today, digestAt, zone);
  return todays >= after ? todays : instantOf(today.add({ days: 1 }), digestAt, zone);
}

function leavesTime(at: number, deadline: number | null): boolean {
  return deadline === null || at + TIME_TO_ACT_MS <= deadline;
}

/** When to send what is due `now`: with the digest, or else after quiet hours, unless that would be too late to act on it. */
export function sendingTime(
  day: Day,
  { urgent, newsAt, deadline }: { urgent: boolean; newsAt: number; deadline: number | null },
  now: number,
): number {
  const digest =
    day.digestAt === null || urgent ? now : Math.max(now, nextDigest(day.digestAt, day.zone, newsAt));
  const times = [digest, now].map((at) => quietAround(day, at)?.until ?? at);
  return times.find((at) => leavesTime(at, deadline)) ?? now;
}

/** A reminder that could not wait for the end of quiet hours is moved to before them, if that is still ahead. */
export function reminderTime(day: Day, dueAt: number, deadline: number, now: number): number {
  const quiet = quietAround(day, dueAt);
  if (!quiet || quiet.from <= now || leavesTime(quiet.until, deadline)) return dueAt;
  return Math.max(now, quiet.from - BEFORE_QUIET_MS);
}
