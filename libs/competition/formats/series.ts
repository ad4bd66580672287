import { games } from '@throwdown/games';
import { entriesOf, toNumber, ZERO } from '@throwdown/rating';
import Fraction from 'fraction.js';
import { eventOf } from '../stage/events';
import { isReleased, isUndecided, verdictOf } from '../stage/fixture';
import { joinNextRound } from '../stage/places';
import {
  activeIds,
  type Fixture,
  hasTwo,
  isSeated,
  lacksPlayers,
  roundsUpTo,
  type Stage,
  takesPart,
} from '../stage/stage';
import type { Games, StageLine } from '../tables/stage-card';
import type { Format } from './format';

const DEFAULT_GAMES = 3;

/** Each round is one game, which everybody plays. */
export const series: Format = {
  name: 'series',
  maxEntrants: 10_000,
  options: ['rounds'],
  suits: (game) => games[game].ratingSystem === 'ANTES',
  plannedRounds: ({ rounds }) => rounds ?? DEFAULT_GAMES,
  plannedMatches: ({ roundCount }) => roundCount,

  draw: (_stage, _seeds, rounds) =>
    roundsUpTo(rounds).map((round) => ({ round, slot: 1, sides: [null, null] })),
  needsResults: false,
  mayRedraw: isUndecided,
  roundName: (_, round) => `Game ${round}`,
  byesIn: () => [],

  needsWinner: false,
  mayStart: (stage, fixture) => isReleased(stage, fixture) && !lacksPlayers(stage),
  lineUp: activeIds,
  sidesOf: () => [],
  isFor: (stage, { round }, playerId) => takesPart(stage, playerId, round),
  defaultTiming: ({ startTime, timeZone }) => ({ kind: 'DAILY', time: startTime, timeZone }),
  meetsInWindow: () => false,

  allowsLeave: true,
  enterLate: joinNextRound,
  leaverForfeits: () => true,
  settleAbsence: (stage, { id }) =>
    hasTwo(stage, isSeated) ? [] : [eventOf(stage, 'FixtureCancelled', { fixtureId: id })],

  defaultTieBreaks: ['WINS', 'ROUNDS_SURVIVED'],
  otherTieBreaks: ['SEED'],
  matchesToRead: ({ fixtures }) => [...fixtures].flatMap(({ matchIds }) => matchIds),
  linesOf,
  pointsOf: (lines) => lines.reduce((sum, line) => sum.add(line.exactPoints ?? 0), new Fraction(0)),
};

/** Antes and dividends count as each round of a game closes, as they do in the ratings. */
function linesOf(stage: Stage, fixture: Fixture, played: Games): [string, StageLine][] {
  const game = played.get(verdictOf(stage, fixture).matchId ?? '');
  if (!game) return [];
  const outIn = new Map(game.rounds.flatMap(({ eliminated }, index) => eliminated.map((id) => [id, index])));
  // An unrated game counts in its table all the same.
  return entriesOf({ ...game, rated: true }).map(({ playerId, result, exactChange }) => {
    const change = exactChange ?? ZERO;
    const line: StageLine = {
      round: fixture.round,
      fixtureId: fixture.id,
      outcome: result ?? 'STILL_IN',
      points: toNumber(change),
      exactPoints: new Fraction(change.numerator, change.denominator),
      roundsSurvived: outIn.get(playerId) ?? game.rounds.length,
    };
    return [playerId, line];
  });
}
