import { Temporal } from 'temporal-polyfill';

/** The last instant of a day given as YYYY-MM-DD. Undefined if it is no such day. */
export function endOfDay(day: string | undefined, timeZone: string): string | undefined {
  if (!day || !/^\d{4}-\d\d-\d\d$/.test(day)) return undefined;
  try {
    const next = Temporal.PlainDate.from(day).add({ days: 1 }).toZonedDateTime(timeZone);
    return new Date(next.epochMilliseconds - 1).toISOString();
  } catch {
    return undefined;
  }
}

export function nextMonday(timeZone: string): string {
  const today = Temporal.Now.plainDateISO(timeZone);
  return today.add({ days: 8 - today.dayOfWeek }).toString();
}
