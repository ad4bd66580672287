import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';
import { instantOf, localDateSchema, localTimeSchema, timeZoneSchema } from '@throwdown/calendar';
import { DAY } from '@throwdown/kernel';

const WEEK = 7;

export const daySchema = localDateSchema.refine(
  (day) => day >= '1970' && day < '2200',
  'A date is between 1970 and 2199.',
);

const holidaySchema = z
  .object({ from: daySchema, to: daySchema })
  .refine(({ from, to }) => from <= to, 'A holiday cannot end before it starts.');

type Holiday = z.infer<typeof holidaySchema>;

/** Rounds of whole days, back to back, that open and close at one local time. */
export const calendarSchema = z.object({
  startDate: daySchema,
  startTime: localTimeSchema,
  roundDays: z.int().min(1, 'A round lasts at least a day.').max(366, 'A round lasts at most 366 days.'),
  timeZone: timeZoneSchema,
  holidays: z.array(holidaySchema).max(100, 'A calendar has at most 100 holidays.'),
});

export type Calendar = z.infer<typeof calendarSchema>;

export interface Window {
  readonly opensAt: number;
  readonly closesAt: number;
}

/** Puts a round, and so all that follow it, back by some days. */
export interface Delay {
  readonly round: number;
  readonly days: number;
}

/** The windows of rounds 1 to `count`. */
export function roundWindows(calendar: Calendar, count: number, delays: readonly Delay[] = []): Window[] {
  const { startTime, timeZone, roundDays, holidays } = calendar;
  // A round of several weeks goes week by week, so a short holiday costs it one week, as it does a weekly stage.
  const step = roundDays % WEEK === 0 ? WEEK : roundDays;
  const clear = (from: Temporal.PlainDate): Temporal.PlainDate => clearOfHolidays(from, step, holidays);
  const windows: Window[] = [];
  let day = Temporal.PlainDate.from(calendar.startDate);
  for (let round = 1; round <= count; round++) {
    for (const { days } of delays.filter((delay) => delay.round === round)) day = day.add({ days });
    const opens = clear(day);
    day = opens.add({ days: roundDays });
    if (clashOf(opens, roundDays, holidays)) {
      day = opens;
      for (let left = roundDays; left > 0; left -= step) day = clear(day).add({ days: step });
    }
    windows.push({
      opensAt: instantOf(opens, startTime, timeZone),
      closesAt: instantOf(day, startTime, timeZone),
    });
  }
  return windows;
}

function clashOf(first: Temporal.PlainDate, days: number, holidays: readonly Holiday[]): Holiday | undefined {
  const [from, to] = [first.toString(), first.add({ days: days - 1 }).toString()];
  return holidays.find((holiday) => holiday.from <= to && from <= holiday.to);
}

/** A span of days is put off by its whole length, so that a week keeps its weekday. */
function clearOfHolidays(
  first: Temporal.PlainDate,
  days: number,
  holidays: readonly Holiday[],
): Temporal.PlainDate {
  const clash = clashOf(first, days, holidays);
  if (!clash) return first;
  const lengths = Math.floor(daysBetween(first.toString(), clash.to) / days) + 1;
  return clearOfHolidays(first.add({ days: lengths * days }), days, holidays);
}

/** The same time on the wall clock, some days later. */
export function daysLater(at: number, days: number, timeZone: string): number {
  return Temporal.Instant.fromEpochMilliseconds(at).toZonedDateTimeISO(timeZone).add({ days })
    .epochMilliseconds;
}

/** The fewest days later that a time is no longer before another. */
export function daysUntil(from: number, to: number, timeZone: string): number {
  let days = Math.max(0, Math.floor((to - from) / DAY));
  while (daysLater(from, days, timeZone) < to) days++;
  return days;
}

export function daysBetween(from: string, to: string): number {
  return Temporal.PlainDate.from(from).until(to).days;
}

/** The same calendar some days later. Its holidays were for other dates, so they stay behind. */
export function shiftCalendar(calendar: Calendar, days: number): Calendar {
  const startDate = Temporal.PlainDate.from(calendar.startDate).add({ days }).toString();
  return { ...calendar, startDate, holidays: [] };
}
