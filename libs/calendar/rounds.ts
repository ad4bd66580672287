import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';
import { instantOf, localDateSchema, localTimeSchema, timeZoneSchema } from './local-time';

export const daySchema = localDateSchema.refine(
  (day) => day >= '1970' && day < '2200',
  'A date is between 1970 and 2199.',
);

const holidaySchema = z
  .object({ from: daySchema, to: daySchema })
  .refine(({ from, to }) => from <= to, 'A holiday cannot end before it starts.');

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
  const { startTime, timeZone, roundDays } = calendar;
  const windows: Window[] = [];
  let day = Temporal.PlainDate.from(calendar.startDate);
  for (let round = 1; round <= count; round++) {
    for (const { days } of delays.filter((delay) => delay.round === round)) day = day.add({ days });
    const opens = clearOfHolidays(day, calendar);
    day = opens.add({ days: roundDays });
    windows.push({
      opensAt: instantOf(opens, startTime, timeZone),
      closesAt: instantOf(day, startTime, timeZone),
    });
  }
  return windows;
}

/** A round is put off by whole round lengths, so that a weekly round keeps its weekday. */
function clearOfHolidays(first: Temporal.PlainDate, calendar: Calendar): Temporal.PlainDate {
  const { roundDays, holidays } = calendar;
  const [from, to] = [first.toString(), first.add({ days: roundDays - 1 }).toString()];
  const clash = holidays.find((holiday) => holiday.from <= to && from <= holiday.to);
  if (!clash) return first;
  const lengths = Math.floor(daysBetween(from, clash.to) / roundDays) + 1;
  return clearOfHolidays(first.add({ days: lengths * roundDays }), calendar);
}

/** The same time on the wall clock, some days later. */
export function daysLater(at: number, days: number, timeZone: string): number {
  return Temporal.Instant.fromEpochMilliseconds(at).toZonedDateTimeISO(timeZone).add({ days })
    .epochMilliseconds;
}

export function daysBetween(from: string, to: string): number {
  return Temporal.PlainDate.from(from).until(to).days;
}

/** The same calendar some days later. Its holidays were for other dates, so they stay behind. */
export function shiftCalendar(calendar: Calendar, days: number): Calendar {
  const startDate = Temporal.PlainDate.from(calendar.startDate).add({ days }).toString();
  return { ...calendar, startDate, holidays: [] };
}
