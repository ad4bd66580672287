import type { Sides, Source } from './events';
import { hasBegun, sameSides, verdictOf } from './fixture';
import { findFixture, type Fixture, holderOf, type Stage } from './stage';

/** The fixtures that this one's sides come from, side by side. */
export function feedersOf(stage: Stage, { sources }: Fixture): Fixture[] {
  return sources.flatMap(({ fixtureId }) => findFixture(stage, fixtureId) ?? []);
}

/** Every fixture whose players depend on this one. One pass finds them, as each comes after its sources. */
export function laterFixtures(stage: Stage, { id }: Fixture): Fixture[] {
  const reached = new Set([id]);
  return [...stage.fixtures].filter(
    (later) => later.sources.some(({ fixtureId }) => reached.has(fixtureId)) && reached.add(later.id),
  );
}

/** Whether it is known who, if anybody, takes each side. */
export function isDrawn(stage: Stage, fixture: Fixture): boolean {
  return feedersOf(stage, fixture).every((feeder) => verdictOf(stage, feeder).settled);
}

/** Who should play a fixture, going by the results and substitutions so far. */
export function rightfulSides(stage: Stage, { sides, sources }: Fixture): Sides {
  return holders(stage, sources.length > 0 ? sources.map((source) => playerFrom(stage, source)) : sides);
}

/** A fixture that nobody has won sends nobody on, as its winner or as its loser. */
function playerFrom(stage: Stage, { take, fixtureId }: Source): string | null {
  const feeder = findFixture(stage, fixtureId);
  const winnerId = feeder && verdictOf(stage, feeder).winnerId;
  if (!winnerId) return null;
  return take === 'WINNER' ? winnerId : (feeder.sides.find((side) => side !== winnerId) ?? null);
}

/** Whether a correction has changed who should have played a match that has begun, and nobody has ruled on it. */
export function isInConflict(stage: Stage, fixture: Fixture): boolean {
  if (!hasBegun(stage, fixture) || !isDrawn(stage, fixture)) return false;
  const rightful = rightfulSides(stage, fixture);
  const accepted = fixture.keptAgainst ? [fixture.sides, fixture.keptAgainst] : [fixture.sides];
  return !accepted.some((sides) => sameSides(holders(stage, sides), rightful));
}

function holders(stage: Stage, [upper = null, lower = null]: readonly (string | null)[]): Sides {
  return [upper && holderOf(stage, upper), lower && holderOf(stage, lower)];
}
