import type { Sides, Source } from './events';
import { hasBegun, isSpare, playersOf, sameSides, verdictOf } from './fixture';
import { throughFrom } from './heat-order';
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
export function rightfulSides(stage: Stage, fixture: Fixture): Sides {
  const { sides, sources } = fixture;
  if (fixture.playerIds || isSpare(stage, fixture)) return [null, null];
  return holders(
    stage,
    sources.length > 0 ? sources.map((source) => sideFrom(stage, fixture, source)) : sides,
  );
}

/** Who should sit at a heat or its final. Undefined for a fixture that has sides. */
export function rightfulSeats(stage: Stage, fixture: Fixture): string[] | undefined {
  const { playerIds, sources } = fixture;
  if (!playerIds) return undefined;
  if (!isDrawn(stage, fixture)) return [];
  const ids =
    sources.length > 0 ? feedersOf(stage, fixture).flatMap((heat) => throughFrom(stage, heat)) : playerIds;
  return ids.map((id) => holderOf(stage, id));
}

export function rightfulPlayers(stage: Stage, fixture: Fixture): string[] {
  return rightfulSeats(stage, fixture) ?? playersOf(rightfulSides(stage, fixture));
}

/**
 * A correction cannot send a player to one fixture while the match that they went on to in another stands. Until that
 * is replayed, their opponent keeps the place.
 */
function sideFrom(stage: Stage, fixture: Fixture, source: Source): string | null {
  const twin = twinHolding(stage, fixture, source);
  const stands = twin && (twin.keptAgainst !== undefined || !hasBegun(stage, fixture));
  return playerFrom(
    stage,
    stands ? { ...source, take: source.take === 'WINNER' ? 'LOSER' : 'WINNER' } : source,
  );
}

/** The other fixture that a source leads to, if it has begun with the player who should have come to this one. */
function twinHolding(stage: Stage, { id }: Fixture, source: Source): Fixture | undefined {
  const playerId = playerFrom(stage, source);
  if (playerId === null) return undefined;
  const twin = nextFixtures(stage, source.fixtureId).find((next) => next.id !== id);
  if (!twin || !hasBegun(stage, twin)) return undefined;
  const side = twin.sources.findIndex(({ fixtureId }) => fixtureId === source.fixtureId);
  return holders(stage, twin.sides)[side] === holderOf(stage, playerId) ? twin : undefined;
}

/** The fixtures that must be replayed with this one, since they hold its rightful players. */
export function twinsOf(stage: Stage, fixture: Fixture): Fixture[] {
  return fixture.sources.flatMap((source) => twinHolding(stage, fixture, source) ?? []);
}

/** The fixtures that take a player straight from this one. */
export function nextFixtures(stage: Stage, fixtureId: string): Fixture[] {
  return (findFixture(stage, fixtureId)?.nextIds ?? []).flatMap((id) => findFixture(stage, id) ?? []);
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
  const rightful = rightfulSeats(stage, fixture) ?? rightfulSides(stage, fixture);
  return ![fixture.playerIds ?? fixture.sides, fixture.keptAgainst].some(
    (ids) =>
      ids &&
      sameSides(
        ids.map((id) => id && holderOf(stage, id)),
        rightful,
      ),
  );
}

function holders(stage: Stage, [upper = null, lower = null]: readonly (string | null)[]): Sides {
  return [upper && holderOf(stage, upper), lower && holderOf(stage, lower)];
}
