import { games } from '@throwdown/games';
import type { GameId } from '@throwdown/kernel';
import type { Glicko } from '@throwdown/rating';
import { formatOf } from '../formats/formats';
import { areParallel, exchange } from '../season/divisions';
import { isForgone, playersOf, verdictOf } from '../stage/fixture';
import { isDrawn, rightfulSides } from '../stage/sources';
import { type Fixture, hasTwo, isListed, isSeated, personOf, type Stage } from '../stage/stage';
import { resultsAsOf, type StageResults } from '../tables/results';

export const GOALS = ['first', 'title', 'playoff', 'promotion', 'relegation'] as const;
export type Goal = (typeof GOALS)[number];

/** A stage, with all else in its season that bears on what its players can still reach. */
export interface RaceField<Results = StageResults> {
  readonly own: Results;
  /** The stage that it fills, and the others that fill it too. */
  readonly playoff: Results | null;
  readonly rivals: readonly Results[];
  /** It fills a playoff that cannot be played out yet, since another stage that fills it lacks players. */
  readonly playoffUnknown?: boolean;
  /** How many go up from it, and how many down. */
  readonly promoted: number;
  readonly relegated: number;
}

/** A player who has none is a newcomer. */
export type Ratings = ReadonlyMap<GameId, ReadonlyMap<string, Glicko>>;

/** The winner of some fixtures that are yet to be settled, by fixture id. Null is a draw. */
export type Supposed = ReadonlyMap<string, string | null>;

/** `season` has all its stages, oldest first. Without a `count`, divisions exchange one, unless they share a playoff. */
export function raceFieldOf(
  own: StageResults,
  season: readonly StageResults[],
  count?: number | null,
): RaceField {
  const playoff = season.find(({ stage }) => stage.setUp.qualification?.stageIds.includes(own.stage.id));
  const rivals = season.filter(
    ({ stage }) =>
      stage.id !== own.stage.id && playoff?.stage.setUp.qualification?.stageIds.includes(stage.id),
  );
  const isKnown = rivals.every(({ stage }) => stage.entrants.size > 1);
  return {
    own,
    playoff: (isKnown && playoff) || null,
    rivals: isKnown ? rivals : [],
    ...(!isKnown && { playoffUnknown: true }),
    ...movesFrom(own.stage, season, count ?? (rivals.length > 0 ? 0 : 1)),
  };
}

/** How many move depends only on how many each division has, so any order of its players will do. */
function movesFrom(
  own: Stage,
  season: readonly StageResults[],
  count: number,
): Pick<RaceField, 'promoted' | 'relegated'> {
  const inTiers = !formatOf(own).needsWinner && !isManyPlayer(own);
  const divisions = season
    .filter(({ stage }) => stage.id === own.id || (inTiers && areParallel(own, stage)))
    .map(({ stage }) => ({ stage, rows: seatedIn(stage).map((playerId, rank) => ({ playerId, rank })) }))
    .filter(({ rows }) => rows.length > 0);
  const tier = divisions.findIndex(({ stage }) => stage.id === own.id);
  const { fields } = exchange(divisions, count);
  const ownIn = (field: readonly string[] = []): number =>
    field.filter((playerId) => isSeated(own.entrants.get(playerId))).length;
  return tier < 0
    ? { promoted: 0, relegated: 0 }
    : { promoted: ownIn(fields[tier - 1]), relegated: ownIn(fields[tier + 1]) };
}

export function mapField<From, To>(field: RaceField<From>, change: (results: From) => To): RaceField<To> {
  const { own, playoff, rivals } = field;
  return { ...field, own: change(own), playoff: playoff && change(playoff), rivals: rivals.map(change) };
}

export function stagesOf<Results>({ own, rivals, playoff }: RaceField<Results>): Results[] {
  return [own, ...rivals, ...(playoff ? [playoff] : [])];
}

const apart = new WeakMap<RaceField, boolean>();

/** Whether nobody has a place in two of the stages that fill the playoff. */
export function areApart(field: RaceField): boolean {
  const known = apart.get(field);
  if (known !== undefined) return known;
  const ids = [field.own, ...field.rivals].flatMap(({ stage }) => seatedIn(stage));
  apart.set(field, new Set(ids).size === ids.length);
  return areApart(field);
}

/** The race as it stood at a time. Rounds that had not been paired by then are to be paired again. */
export function fieldAsOf(field: RaceField, at: number): RaceField {
  return mapField(field, (results) => {
    const { stage, games: played } = resultsAsOf(results, at);
    const fixtures = formatOf(stage).pairRound
      ? stage.fixtures.takeWhile(({ round }) => round <= stage.rounds.size)
      : stage.fixtures;
    // A stage that was set up later is taken with the players that it has now.
    const entrants = stage.entrants.size > 0 ? stage.entrants : results.stage.entrants;
    // What was still to come then had not been forgone.
    const status = stage.status === 'FINISHED' ? 'RUNNING' : stage.status;
    return { stage: { ...stage, status, fixtures, entrants }, games: played };
  });
}

export function isManyPlayer({ setUp }: Stage): boolean {
  return games[setUp.game].ratingSystem === 'ANTES';
}

export function seatedIn({ entrants }: Stage): string[] {
  return [...entrants.filter(isSeated).keys()];
}

export function playerIdsIn(stages: readonly StageResults[]): Set<string> {
  return new Set(stages.flatMap(({ stage }) => [...stage.entrants.filter(isListed).keys()]));
}

export function openFixtures(stage: Stage): Fixture[] {
  return [...stage.fixtures].filter(
    (fixture) => !verdictOf(stage, fixture).settled && !isForgone(stage, fixture),
  );
}

export function roundsToPair(stage: Stage): number {
  return formatOf(stage).pairRound && hasTwo(stage, isSeated) ? stage.roundCount - stage.rounds.size : 0;
}

export function isOver(stage: Stage): boolean {
  return stage.status !== 'DRAFT' && roundsToPair(stage) === 0 && openFixtures(stage).length === 0;
}

/** Who is known to play an open fixture between two sides. */
export function opponentsIn(stage: Stage, fixture: Fixture): string[] {
  const sides = formatOf(stage).mayRedraw(stage, fixture) ? rightfulSides(stage, fixture) : fixture.sides;
  return playersOf(sides).map((playerId) => personOf(stage, playerId));
}

/** The open fixtures of which both players are known, soonest first. */
export function knownFixtures(stage: Stage): Fixture[] {
  return openFixtures(stage)
    .filter((fixture) => opponentsIn(stage, fixture).length === 2 && isDrawn(stage, fixture))
    .sort((a, b) => a.round - b.round || a.slot - b.slot);
}
