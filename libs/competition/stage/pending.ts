import { Set } from 'immutable';
import type { StageEvent } from './events';
import { sameSides, verdictOf } from './fixture';
import { isDrawn, rightfulSeats, rightfulSides } from './sources';
import { findFixture, type Fixture, parseFixtureId, type Stage } from './stage';

/** The only fixtures that a stage may have to pair, award or start, in the order they were scheduled. */
export function pendingFixtures(stage: Stage): Fixture[] {
  return [...stage.pending].sort((a, b) => a - b).flatMap((index) => stage.fixtures.get(index) ?? []);
}

/** Brings `pending` up to date with an event that `stage` already has. A result touches only its neighbours. */
export function withPending(stage: Stage, { type, data }: StageEvent): Stage {
  if (type === 'EntrantSubstituted' || type === 'EntrantMerged')
    return {
      ...stage,
      pending: Set(stage.fixtures.flatMap((each, index) => (isPending(stage, each) ? [index] : []))),
    };
  const fixture = 'fixtureId' in data && findFixture(stage, data.fixtureId);
  if (!fixture) return stage;
  const twinIds = fixture.sources.flatMap(({ fixtureId }) => findFixture(stage, fixtureId)?.nextIds ?? []);
  const pending = Set([fixture.id, ...fixture.nextIds, ...twinIds]).reduce((indexes, id) => {
    const [near, { index }] = [findFixture(stage, id), parseFixtureId(id)];
    return near && isPending(stage, near) ? indexes.add(index) : indexes.delete(index);
  }, stage.pending);
  return { ...stage, pending };
}

function isPending(stage: Stage, fixture: Fixture): boolean {
  const { status } = verdictOf(stage, fixture);
  if (status === 'PLAYING' || status === 'PLAYED' || fixture.cancelled) return false;
  if (fixture.award || (status === 'SCHEDULED' && isDrawn(stage, fixture))) return true;
  return !sameSides(
    rightfulSeats(stage, fixture) ?? rightfulSides(stage, fixture),
    fixture.playerIds ?? fixture.sides,
  );
}
