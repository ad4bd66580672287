import { involves, playersOf, verdictOf } from './fixture';
import { bySeed, type Fixture, personOf, type Stage } from './stage';

const indexes = new WeakMap<Stage['fixtures'], Fixture[][]>();

/** The fixtures and byes of a round, by slot. */
function placesIn({ fixtures }: Stage, round: number): readonly Fixture[] {
  let rounds = indexes.get(fixtures);
  if (!rounds) {
    rounds = [];
    for (const fixture of fixtures.sortBy(({ slot }) => slot)) (rounds[fixture.round] ??= []).push(fixture);
    indexes.set(fixtures, rounds);
  }
  return rounds[round] ?? [];
}

export function roundNumbers({ roundCount }: Stage): number[] {
  return Array.from({ length: roundCount }, (_, index) => index + 1);
}

export function fixturesIn(stage: Stage, round: number): Fixture[] {
  return placesIn(stage, round).filter(({ bye }) => !bye);
}

export interface FixtureFilter {
  readonly playerId?: string | null;
  readonly finished?: boolean | null;
}

/** By round and slot. */
export function fixturesOf(stage: Stage, { playerId, finished }: FixtureFilter = {}): Fixture[] {
  const plays = (fixture: Fixture, id: string): boolean =>
    stage.setUp.format === 'SERIES' ? takesPart(stage, id, fixture.round) : involves(stage, fixture, id);
  return roundNumbers(stage)
    .flatMap((round) => fixturesIn(stage, round))
    .filter((fixture) => playerId == null || plays(fixture, playerId))
    .filter((fixture) => finished == null || verdictOf(stage, fixture).settled === finished);
}

function takesPart(stage: Stage, playerId: string, round: number): boolean {
  const entrant = stage.entrants.get(playerId);
  if (!entrant || entrant.status === 'MERGED') return false;
  return entrant.firstRound <= round && round <= (entrant.lastRound ?? Infinity);
}

/** In a round robin, whoever has no fixture rests. Elsewhere a bye is given, and counts as a win. */
export function byesIn(stage: Stage, round: number): string[] {
  const places = placesIn(stage, round);
  if (stage.setUp.format !== 'ROUND_ROBIN')
    return places.flatMap(({ bye, sides }) => (bye ? playersOf(sides) : []));
  const busy = places.flatMap(({ sides, cancelled }) => (cancelled ? [] : playersOf(sides)));
  // A substitute and whoever they replaced hold one seed between them.
  const seeds = new Set(busy.map((playerId) => stage.entrants.get(personOf(stage, playerId))?.seed));
  return bySeed(stage).flatMap(({ playerId, seed }) =>
    !seeds.has(seed) && takesPart(stage, playerId, round) ? playerId : [],
  );
}

export function isRoundFinished(stage: Stage, round: number): boolean {
  return (
    round <= stage.rounds.size && placesIn(stage, round).every((fixture) => verdictOf(stage, fixture).settled)
  );
}

/** The first open round that is not finished, or else the last one opened. */
export function currentRound(stage: Stage): number | null {
  const opened = roundNumbers(stage).slice(0, stage.rounds.size);
  return opened.find((round) => !isRoundFinished(stage, round)) ?? opened.at(-1) ?? null;
}
