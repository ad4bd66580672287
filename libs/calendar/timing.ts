import { z } from 'zod';
import { instantOf, localDay, localTimeSchema, timeZoneSchema } from './local-time';

const MIN_THROW_SECONDS = 1;
const MAX_THROW_SECONDS = 30 * 24 * 60 * 60;

const throwSecondsSchema = z
  .int('The time for a throw is a whole number of seconds.')
  .min(MIN_THROW_SECONDS, 'The time for a throw is at least 1 second.')
  .max(MAX_THROW_SECONDS, 'The time for a throw is at most 30 days.');

/** One throw a day at a fixed local time, or a number of seconds for each throw. */
export const timingSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('DAILY'), time: localTimeSchema, timeZone: timeZoneSchema }),
  z.object({ kind: z.literal('PER_THROW'), seconds: throwSecondsSchema }),
]);

export type Timing = z.infer<typeof timingSchema>;

/** The deadline that follows one that was kept: the first scheduled after `now`. Instants are in milliseconds. */
export function nextDeadline(timing: Timing, now: number): number {
  if (timing.kind === 'PER_THROW') return freshDeadline(timing, now);
  const today = instantOf(localDay(now, timing.timeZone), timing.time, timing.timeZone);
  return today > now ? today : freshDeadline(timing, now);
}

/**
 * The deadline after an early close, a pause, an outage or a challenge. A daily one falls on a later local
 * day, so that nobody comes back to five minutes; any other clock starts afresh.
 */
export function freshDeadline(timing: Timing, now: number): number {
  if (timing.kind === 'PER_THROW') return now + timing.seconds * 1000;
  return instantOf(localDay(now, timing.timeZone).add({ days: 1 }), timing.time, timing.timeZone);
}
