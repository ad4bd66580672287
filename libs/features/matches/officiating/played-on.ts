import { instantOf, localDateSchema, localDay } from '@throwdown/calendar';
import type { Unit } from '@throwdown/event-log';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { findLeague } from '@throwdown/leagues';
import { Temporal } from 'temporal-polyfill';

/** Noon in the league's zone is on that same day for viewers nearly everywhere. */
export function noonOf(day: string, timeZone: string): number {
  return instantOf(Temporal.PlainDate.from(day), '12:00', timeZone);
}

/** When a result of that day counts from. Undefined for today, which is now. */
export async function readPlayedOn(
  unit: Unit,
  day: string | null | undefined,
): Promise<Result<number | undefined>> {
  if (day == null) return ok(undefined);
  if (!localDateSchema.safeParse(day).success || day < '1900')
    return refuse('INVALID_DATE', 'A date is written YYYY-MM-DD, and must exist.', 'playedOn');
  const timeZone = (await findLeague(unit, unit.leagueId))?.timeZone ?? 'UTC';
  const today = localDay(unit.now, timeZone).toString();
  if (day > today) return refuse('INVALID_DATE', `${day} is still to come.`, 'playedOn');
  return ok(day === today ? undefined : noonOf(day, timeZone));
}
