import { HOUR, MINUTE } from '@throwdown/kernel';
import type { Chore } from './repeat';

/** Machines' clocks may differ by this much. A time that is further ahead was stamped by a clock that was wrong. */
export const CLOCK_SLACK_MS = MINUTE;
const LOOK_MS = 2000;

/**
 * A chore that mends what was stamped while the clock was ahead. `mend` runs when the clock steps back, and also at the
 * start and once an hour, for a step that this process did not see. It answers 'AGAIN' if it could not finish.
 */
export function afterClockSetBack(
  name: string,
  now: () => number,
  mend: (now: number) => Promise<unknown>,
): Chore {
  let lastSeen = -Infinity;
  let dueAt = 0;
  return {
    name,
    everyMs: LOOK_MS,
    async run() {
      const time = now();
      if (time < lastSeen) dueAt = 0;
      lastSeen = time;
      if (performance.now() >= dueAt && (await mend(time)) !== 'AGAIN') dueAt = performance.now() + HOUR;
    },
  };
}
