import { DAY } from '@throwdown/kernel';
import { daysUntil, roundWindows } from '../calendar/rounds';
import { endOf } from '../calendar/schedule';
import { formatOf } from '../formats/formats';
import type { Stage } from '../stage/stage';
import { isWaiting } from '../tables/qualification';

/** When a stage's last window closes, as things stand. Null with no calendar. */
function plannedEndOf(stage: Stage): number | null {
  if (stage.status !== 'DRAFT') return endOf(stage);
  const field = stage.setUp.qualification?.count ?? stage.entrants.size;
  return endOf({ ...stage, roundCount: formatOf(stage).plannedRounds(stage.setUp, field) });
}

function sourcesOf({ setUp }: Stage, siblings: readonly Stage[]): Stage[] {
  return siblings.filter(({ id }) => setUp.qualification?.stageIds.includes(id));
}

/** When a waiting stage's first day will have gone by. Null if it has no date, or nothing before it has started. */
export function overdueAt(stage: Stage, siblings: readonly Stage[]): number | null {
  const { calendar } = stage.setUp;
  const underWay = sourcesOf(stage, siblings).some(({ status }) => status !== 'DRAFT');
  const [first] = calendar && underWay && isWaiting(stage, siblings) ? roundWindows(calendar, 1) : [];
  return first ? first.opensAt + DAY : null;
}

/** How many days a waiting stage must go back, to open after its sources end and not on a day that has passed. */
export function daysToFollow(stage: Stage, siblings: readonly Stage[], now: number): number {
  const { calendar } = stage.setUp;
  if (!calendar || !isWaiting(stage, siblings)) return 0;
  const ends = sourcesOf(stage, siblings).map((source) =>
    source.status === 'FINISHED' ? 0 : (plannedEndOf(source) ?? 0),
  );
  const notBefore = Math.max(0, ...ends, overdueAt(stage, siblings) === null ? 0 : now - DAY + 1);
  const opensAt = (holidays: typeof calendar.holidays): number =>
    roundWindows({ ...calendar, holidays }, 1)[0]?.opensAt ?? 0;
  // A holiday may already have put it back far enough.
  return opensAt(calendar.holidays) < notBefore ? daysUntil(opensAt([]), notBefore, calendar.timeZone) : 0;
}
