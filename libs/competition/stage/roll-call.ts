import { formatOf } from '../formats/formats';
import type { UnjoinedRule } from './set-up';
import { activeIds, type Fixture, isSeated, type Stage } from './stage';

export function unjoinedRuleOf({ setUp }: Pick<Stage, 'setUp'>): UnjoinedRule {
  return setUp.play.scorekeeper ? 'PLAY_ON' : (setUp.play.unjoined ?? 'PLAY_ON');
}

/** Those of whom the stage must find out whether they have a way to play. */
export function toBeCalled(stage: Stage): string[] {
  if (stage.status !== 'RUNNING' || unjoinedRuleOf(stage) === 'PLAY_ON') return [];
  return (stage.rollCalled ? [...stage.awaitedIds] : [...stage.entrants.keys()]).filter((id) =>
    isSeated(stage.entrants.get(id)),
  );
}

function awaitsAny(stage: Stage, playerIds: () => readonly string[]): boolean {
  const { rollCalled, awaitedIds } = stage;
  if (unjoinedRuleOf(stage) === 'PLAY_ON') return false;
  return !rollCalled || (awaitedIds.size > 0 && playerIds().some((id) => awaitedIds.has(id)));
}

export function isFixtureHeld(stage: Stage, fixture: Fixture): boolean {
  return awaitsAny(stage, () => formatOf(stage).lineUp(stage, fixture));
}

/** A format that allows leave finds its players round by round, so there the whole round waits. */
export function isRoundHeld(stage: Stage): boolean {
  return formatOf(stage).allowsLeave && awaitsAny(stage, () => activeIds(stage));
}
