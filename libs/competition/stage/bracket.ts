import type { Sides } from './events';
import { hasBegun, sameSides, verdictOf } from './fixture';
import { type Fixture, holderOf, parseFixtureId, personOf, type Stage } from './stage';

// A knockout's fixtures are scheduled round by round, top to bottom, so the bracket is a heap read backwards.
function firstRoundSize(stage: Stage): number {
  return (stage.fixtures.size + 1) / 2;
}

/** The two fixtures whose winners meet in this one. There are none in a first round, or in other formats. */
export function feedersOf(stage: Stage, fixture: Fixture): Fixture[] {
  if (stage.setUp.format !== 'KNOCKOUT' || fixture.round === 1) return [];
  const upper = 2 * (parseFixtureId(fixture.id).index - firstRoundSize(stage));
  return [upper, upper + 1].flatMap((index) => stage.fixtures.get(index) ?? []);
}

/** The way from this fixture to the final. */
export function laterFixtures(stage: Stage, fixture: Fixture): Fixture[] {
  if (stage.setUp.format !== 'KNOCKOUT') return [];
  const next = stage.fixtures.get(firstRoundSize(stage) + Math.floor(parseFixtureId(fixture.id).index / 2));
  return next ? [next, ...laterFixtures(stage, next)] : [];
}

/** Whether it is known who, if anybody, takes each side. */
export function isDrawn(stage: Stage, fixture: Fixture): boolean {
  return feedersOf(stage, fixture).every((feeder) => verdictOf(stage, feeder).settled);
}

/** Who should play a fixture, going by the results and substitutions so far. */
export function rightfulSides(stage: Stage, fixture: Fixture): Sides {
  const feeders = feedersOf(stage, fixture);
  const sides =
    feeders.length > 0 ? feeders.map((feeder) => verdictOf(stage, feeder).winnerId) : fixture.sides;
  return holders(stage, sides);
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

/** Who won the final. */
export function knockoutWinner(stage: Stage): string | null {
  const final = stage.fixtures.last();
  const winnerId = final ? verdictOf(stage, final).winnerId : null;
  return winnerId && personOf(stage, winnerId);
}
