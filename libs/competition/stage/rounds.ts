import { formatOf } from '../formats/formats';
import { isForgone, statusOf, type Verdict, verdictOf } from './fixture';
import { type Fixture, roundsUpTo, type Stage } from './stage';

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
  return roundsUpTo(roundCount);
}

export function fixturesIn(stage: Stage, round: number): Fixture[] {
  return placesIn(stage, round).filter(({ bye }) => !bye);
}

export interface FixtureFilter {
  readonly playerId?: string | null;
  readonly finished?: boolean | null;
  readonly status?: Verdict['status'] | null;
}

/** By round and slot. */
export function fixturesOf(stage: Stage, { playerId, finished, status }: FixtureFilter = {}): Fixture[] {
  return roundNumbers(stage)
    .flatMap((round) => fixturesIn(stage, round))
    .filter((fixture) => playerId == null || formatOf(stage).isFor(stage, fixture, playerId))
    .filter((fixture) => finished == null || isOver(stage, fixture) === finished)
    .filter((fixture) => status == null || statusOf(stage, fixture) === status);
}

function isOver(stage: Stage, fixture: Fixture): boolean {
  return verdictOf(stage, fixture).settled || isForgone(stage, fixture);
}

export function byesIn(stage: Stage, round: number): string[] {
  return formatOf(stage).byesIn(stage, round, placesIn(stage, round));
}

export function roundName(stage: Stage, round: number): string {
  return formatOf(stage).roundName(stage, round);
}

/** Such as "Semi-finals" or "Losers’ round 2". */
export function fixtureName(stage: Stage, fixture: Fixture): string {
  return formatOf(stage).fixtureName?.(stage, fixture) ?? roundName(stage, fixture.round);
}

export function isRoundFinished(stage: Stage, round: number): boolean {
  return round <= stage.rounds.size && placesIn(stage, round).every((fixture) => isOver(stage, fixture));
}

/** The first open round that is not finished, or else the last one opened. */
export function currentRound(stage: Stage): number | null {
  const opened = roundNumbers(stage).slice(0, stage.rounds.size);
  return opened.find((round) => !isRoundFinished(stage, round)) ?? opened.at(-1) ?? null;
}
