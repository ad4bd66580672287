import { refuse } from '@throwdown/kernel';
import Fraction from 'fraction.js';
import { eventOf, type Source } from '../stage/events';
import { hasBegun, isReleased, playersIn } from '../stage/fixture';
import { finishesIn } from '../stage/heat-order';
import type { Place } from '../stage/places';
import type { SetUp } from '../stage/set-up';
import { type Fixture, fixtureIdAt, isSeated, personOf, type Stage } from '../stage/stage';
import type { StageLine } from '../tables/stage-card';
import type { Format } from './format';
import { series } from './series';

const DEFAULTS = { heatSize: 8, advancing: 2 };

/** A game at each of several tables, and then a final for the best of each. */
export const heats: Format = {
  name: 'set of heats',
  maxEntrants: 2000,
  options: ['heatSize', 'advancing'],
  defaults: DEFAULTS,
  suits: series.suits,
  plannedRounds: () => 2,
  plannedMatches: ({ fixtures }) => fixtures.size,
  checkStart(setUp, entrants) {
    const { advancing = DEFAULTS.advancing } = setUp;
    const smallest = Math.floor(entrants / heatCount(setUp, entrants));
    if (smallest > advancing) return null;
    const message = `With ${entrants} entrants the smallest heat has ${smallest}, so nobody would be left behind when ${advancing} go on.`;
    return refuse('TOO_FEW_ENTRANTS', message, 'advancing');
  },

  draw,
  needsResults: true,
  mayRedraw: (stage, fixture) => !fixture.cancelled && !hasBegun(stage, fixture),
  roundName: (_, round) => (round === 1 ? 'Heats' : 'Final'),
  fixtureName: (_, { round, slot }) => (round === 1 ? `Heat ${slot}` : undefined),
  byesIn: () => [],

  needsWinner: true,
  mayStart: isReleased,
  oneMatchAtATime: true,
  lineUp,
  sidesOf: () => [],
  isFor,
  defaultTiming: series.defaultTiming,
  meetsInWindow: () => false,

  allowsLeave: false,
  enterLate: () => refuse('TOO_LATE', 'The heats are drawn. A substitute can still take a place in them.'),
  leaverForfeits: isFor,
  settleAbsence(stage, fixture) {
    const [winnerId = null, ...others] = lineUp(stage, fixture);
    if (others.length > 0 || fixture.award?.winnerId === winnerId) return [];
    return [eventOf(stage, 'FixtureAwarded', { fixtureId: fixture.id, winnerId })];
  },

  defaultTieBreaks: [],
  otherTieBreaks: ['SEED'],
  linesOf,
  pointsOf: (lines) => new Fraction(Math.max(0, ...lines.map(({ points }) => points))),
};

function heatCount({ heatSize = DEFAULTS.heatSize }: SetUp, entrants: number): number {
  return Math.max(2, Math.ceil(entrants / heatSize));
}

/** Seeds are dealt to the tables back and forth, so that each is as strong as the next. */
function draw(stage: Stage, seeds: readonly string[]): Place[] {
  const count = heatCount(stage.setUp, seeds.length || (stage.setUp.qualification?.count ?? 0));
  const tables = Array.from({ length: count }, (): string[] => []);
  for (const [seed, playerId] of seeds.entries()) {
    const turn = seed % (2 * count);
    tables[Math.min(turn, 2 * count - 1 - turn)]?.push(playerId);
  }
  const sources = tables.map((_, index): Source => ({
    take: 'WINNER',
    fixtureId: fixtureIdAt(stage, index),
  }));
  return [
    ...tables.map((playerIds, index): Place => ({
      round: 1,
      slot: index + 1,
      sides: [null, null],
      playerIds,
    })),
    { round: 2, slot: 1, sides: [null, null], playerIds: [], sources },
  ];
}

function lineUp(stage: Stage, fixture: Fixture): string[] {
  return [...new Set(playersIn(fixture))].filter((id) => isSeated(stage.entrants.get(id)));
}

function isFor(stage: Stage, fixture: Fixture, playerId: string): boolean {
  return playersIn(fixture).some((id) => personOf(stage, id) === playerId);
}

/** A point for each player outlasted at the table. A finalist has outlasted all who did not reach the final. */
function linesOf(stage: Stage, fixture: Fixture): [string, StageLine][] {
  const { id: fixtureId, round, sources } = fixture;
  const field =
    sources.length > 0 ? stage.fixtures.pop().reduce((sum, heat) => sum + playersIn(heat).length, 0) : 0;
  const leftBehind = Math.max(0, field - playersIn(fixture).length);
  const finishes = finishesIn(stage, fixture);
  if (finishes.length === 0)
    return playersIn(fixture).map((id) => [id, { round, outcome: 'STILL_IN', points: leftBehind }]);
  const best = finishes.filter(({ behind }) => behind === 0).length > 1 ? 'DRAW' : 'WIN';
  return finishes.map(({ playerId, behind, outlasted }) => [
    playerId,
    { round, fixtureId, outcome: behind === 0 ? best : 'LOSS', points: leftBehind + outlasted },
  ]);
}
