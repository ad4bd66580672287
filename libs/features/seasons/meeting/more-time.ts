import { findFixture, parseFixtureId } from '@throwdown/competition';
import type { Unit } from '@throwdown/event-log';
import { unwrap } from '@throwdown/kernel';
import { matchStream, type OnMoreTime } from '@throwdown/matches';
import { act, followSources, loadStage } from '../stage/run-stage';
import { fixtureIdOf } from '../stage/origin';

/** A fixture's window ends when its match's does, or the schedule would be wrong and the desk would call it overdue. */
export const stretchFixture: OnMoreTime = async (unit, { terms, deadline }, byAccountId) => {
  const fixtureId = fixtureIdOf(terms);
  if (!fixtureId) return;
  const { stageId } = parseFixtureId(fixtureId);
  const stage = await loadStage(unit, stageId);
  const span = findFixture(stage, fixtureId)?.span;
  if (!span) return;
  // It is refused only if the fixture's window already ends later.
  await act(
    unit,
    stageId,
    { type: 'Move', fixtureId, opensAt: span.opensAt, closesAt: deadline },
    byAccountId,
  );
  await followSources(unit, stage.seasonId);
};

/** Publishes the end that a match's window has been given, with all that waits for it. */
export async function followMatch(unit: Unit, matchId: string): Promise<void> {
  const match = await unit.load(matchStream, matchId);
  const fixtureId = fixtureIdOf(match?.terms);
  if (!match?.meeting || !fixtureId) return;
  const { stageId } = parseFixtureId(fixtureId);
  const events = unwrap(
    await act(unit, stageId, { type: 'FollowMatch', fixtureId, closesAt: match.meeting.closesAt }),
  );
  if (events.length > 0) await followSources(unit, (await loadStage(unit, stageId)).seasonId);
}
