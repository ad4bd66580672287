import { findFixture, parseFixtureId } from '@throwdown/competition';
import type { OnMoreTime } from '@throwdown/matches';
import { act, loadStage } from '../stage/run-stage';
import { FIXTURE } from '../standings/fixture-matches';

/** A fixture's window ends when its match's does, or the schedule would be wrong and the desk would call it overdue. */
export const stretchFixture: OnMoreTime = async (unit, { terms: { origin }, deadline }, byAccountId) => {
  if (origin?.kind !== FIXTURE) return;
  const { stageId } = parseFixtureId(origin.id);
  const span = findFixture(await loadStage(unit, stageId), origin.id)?.span;
  if (!span) return;
  // It is refused only if the fixture's window already ends later.
  await act(
    unit,
    stageId,
    { type: 'Move', fixtureId: origin.id, opensAt: span.opensAt, closesAt: deadline },
    byAccountId,
  );
};
