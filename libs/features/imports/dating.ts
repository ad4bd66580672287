import { localDay } from '@throwdown/calendar';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { noonOf } from '@throwdown/matches';
import type { GameRecord } from '@throwdown/records';

export interface Span {
  readonly startedAt: number;
  readonly endedAt: number;
}

export function dayOf(at: number, timeZone: string): string {
  return localDay(at, timeZone).toString();
}

/** A record gives days, and each stands for its noon. */
export function spanOf({ startedOn, endedOn }: GameRecord, timeZone: string, now: number): Result<Span> {
  if (startedOn === null || endedOn === null) return ok({ startedAt: now, endedAt: now });
  if (endedOn > dayOf(now, timeZone)) {
    return refuse('RECORD_DATE_INVALID', `The record is dated ${endedOn}, which is still to come.`);
  }
  const noon = (day: string): number => Math.min(now, noonOf(day, timeZone));
  return ok({ startedAt: noon(startedOn), endedAt: noon(endedOn) });
}
