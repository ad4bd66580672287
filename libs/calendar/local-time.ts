import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';

/** Whether this is an IANA zone such as `Europe/Berlin`. A bare offset is not: it knows no clock changes. */
function isTimeZone(name: string): boolean {
  if (!/^[A-Za-z][\w+\-/]{0,63}$/.test(name)) return false;
  try {
    new Temporal.ZonedDateTime(0n, name);
    return true;
  } catch {
    return false;
  }
}

export const timeZoneSchema = z
  .string()
  .refine(isTimeZone, 'That is not a known time zone. Use a name such as Europe/Berlin.');

export const localTimeSchema = z
  .string()
  .regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'A time of day is written HH:MM, from 00:00 to 23:59.');

export const localDateSchema = z.iso.date('A date is written YYYY-MM-DD, and must exist.');

/** The day that a wall calendar in the zone shows at an instant. */
export function localDay(at: number, timeZone: string): Temporal.PlainDate {
  return Temporal.Instant.fromEpochMilliseconds(Math.floor(at)).toZonedDateTimeISO(timeZone).toPlainDate();
}

/** A time that a clock change skips moves on by the length of the gap; one that it repeats is the first. */
export function instantOf(day: Temporal.PlainDate, time: string, timeZone: string): number {
  return day.toZonedDateTime({ timeZone, plainTime: time }).epochMilliseconds;
}
