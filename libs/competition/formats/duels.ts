import { games } from '@throwdown/games';
import { eventOf, type StageEvent } from '../stage/events';
import { involves, isReleased, isUndecided, playersOf, scoresOf, verdictOf } from '../stage/fixture';
import { type Fixture, isSeated, isStruckOut, personOf, type Stage } from '../stage/stage';
import { pointsOf } from '../tables/card';
import type { StageLine } from '../tables/stage-card';
import type { Format } from './format';

/** What the two-player formats have in common. Each overrides what differs. */
export const duels = {
  suits: (game) => games[game].ratingSystem !== 'ANTES',
  plannedMatches: ({ roundCount }, entrants) => roundCount * Math.floor(entrants / 2),

  needsResults: true,
  mayRedraw: isUndecided,
  roundName: (_, round) => `Round ${round}`,
  byesIn: (_stage, _round, fixtures) => fixtures.flatMap(({ bye, sides }) => (bye ? playersOf(sides) : [])),

  needsWinner: false,
  mayStart: isReleased,
  lineUp: (_, { sides }) => playersOf(sides),
  sidesOf: ({ sides }) => sides,
  isFor: involves,
  defaultTiming: () => ({ kind: 'PER_THROW', seconds: 60 }),
  meetsInWindow: ({ kind }) => kind === 'PER_THROW',

  allowsLeave: false,
  // A substitute starts the match again instead.
  leaverForfeits: (stage, fixture, playerId) =>
    stage.entrants.get(playerId)?.status !== 'REPLACED' && involves(stage, fixture, playerId),
  settleAbsence(stage, fixture) {
    const erased = playersOf(fixture.sides).some(
      (playerId) => isStruckOut(stage, playerId) || stage.entrants.get(playerId)?.status === 'MERGED',
    );
    return erased
      ? [eventOf(stage, 'FixtureCancelled', { fixtureId: fixture.id })]
      : walkover(stage, fixture);
  },

  linesOf,
  pointsOf,
} satisfies Partial<Format>;

/** Awards a fixture that lacks a player to whoever is left, or to nobody. */
export function walkover(stage: Stage, { id, sides, award }: Fixture): StageEvent[] {
  // A match that stands against a correction can bring one player to both sides.
  const present = [...new Set(playersOf(sides))].filter((playerId) => isSeated(stage.entrants.get(playerId)));
  const winnerId = present[0] ?? null;
  if (present.length === 2 || award?.winnerId === winnerId) return [];
  return [eventOf(stage, 'FixtureAwarded', { fixtureId: id, winnerId })];
}

function linesOf(stage: Stage, fixture: Fixture): [string, StageLine][] {
  const { id: fixtureId, round, sides } = fixture;
  const { status, winnerId, result } = verdictOf(stage, fixture);
  if (status !== 'PLAYED' && status !== 'WALKOVER') return [];
  const [upper, lower] = sides.map((playerId) => playerId && personOf(stage, playerId));
  if (!upper || !lower) return winnerId ? [[winnerId, { round, outcome: 'BYE', points: 1 }]] : [];
  if (isStruckOut(stage, upper) || isStruckOut(stage, lower) || upper === lower) return [];

  const drawn = result?.kind === 'DRAWN' && fixture.bestOf === undefined;
  const scores = scoresOf(stage, fixture);
  return playersOf(sides).map((playerId, side) => {
    const won = playerId === winnerId;
    const line: StageLine = {
      round,
      fixtureId,
      outcome: drawn ? 'DRAW' : won ? 'WIN' : 'LOSS',
      points: drawn && winnerId === null ? 0.5 : Number(won),
      opponentId: side === 0 ? lower : upper,
      scoreFor: scores[side] ?? 0,
      scoreAgainst: scores[1 - side] ?? 0,
    };
    return [playerId, line];
  });
}
