import type { Timing } from '@throwdown/calendar';
import { refuse, type Refused } from '@throwdown/kernel';
import { FORMATS } from '../formats/formats';
import { MAX_TABLES, type SetUp } from './set-up';

/** A stage with a calendar must end by itself, so its matches have a clock even if none was chosen. */
export function timingOf({ format, calendar, play }: SetUp): Timing | null {
  return play.timing || play.scorekeeper || !calendar ? play.timing : FORMATS[format].defaultTiming(calendar);
}

/** Whether the players meet live, at a time of their choosing within the fixture's window. */
export function isWindowed(setUp: SetUp): boolean {
  const timing = setUp.calendar && timingOf(setUp);
  return timing !== null && FORMATS[setUp.format].meetsInWindow(timing);
}

export function checkCapacity({ format }: SetUp, entrants: number, field: string): Refused | null {
  const { name, maxEntrants } = FORMATS[format];
  if (entrants <= maxEntrants) return null;
  const message = `A ${name} takes at most ${maxEntrants.toLocaleString('en')} entrants.`;
  return refuse('TOO_MANY_ENTRANTS', message, field);
}

/** Whether a field of this size suits the set-up. A draft may have fewer than two entrants for now. */
export function checkField(setUp: SetUp, entrants: number): Refused | null {
  const field = setUp.qualification ? 'qualification' : 'playerIds';
  return FORMATS[setUp.format].checkField?.(setUp, entrants) ?? checkCapacity(setUp, entrants, field);
}

/** A stage whose field has shrunk too far for its rounds goes back to the default number. */
export function fitTo(setUp: SetUp, entrants: number): SetUp {
  return checkField(setUp, entrants)?.error.code === 'TOO_MANY_ROUNDS' ? { ...setUp, rounds: null } : setUp;
}

export function checkTables(tableCount: number | null, dated: boolean): Refused | null {
  if (tableCount === null) return null;
  if (dated)
    return refuse(
      'INVALID_SET_UP',
      'Numbered tables are for one sitting, so the stage can have no calendar.',
      'tableCount',
    );
  return tableCount < 1 || tableCount > MAX_TABLES
    ? refuse('OUT_OF_RANGE', `A room has from 1 to ${MAX_TABLES.toLocaleString('en')} tables.`, 'tableCount')
    : null;
}
