import { entriesOf, type RatedMatch, toNumber, ZERO } from '@throwdown/rating';
import Fraction from 'fraction.js';
import { involves, playersOf, verdictOf } from '../stage/fixture';
import { targetOf } from '../stage/set-up';
import { bySeed, type Entrant, type Fixture, personOf, type Stage } from '../stage/stage';
import { type Card, type Line, pointsOf } from './card';

export interface StageLine extends Line {
  readonly fixtureId?: string;
  /** In a series, where `points` is only close to it. */
  readonly exactPoints?: Fraction;
}

export interface StageCard extends Card<StageLine> {
  readonly entrant: Entrant;
}

/** The rounds of a series' games, by match id. A stage's own stream has only who won. */
export type Games = ReadonlyMap<string, RatedMatch>;

/** Every entrant's results, in seed order. They come from the fixtures, so the order of results cannot matter. */
export function cardsOf(stage: Stage, games: Games = new Map()): StageCard[] {
  const lines = new Map<string, StageLine[]>();
  const drawn = new Map<string, Set<number>>();
  for (const { playerId } of stage.entrants.values()) {
    lines.set(playerId, []);
    drawn.set(playerId, new Set());
  }
  for (const fixture of stage.status === 'DRAFT' ? [] : stage.fixtures) {
    const all =
      stage.setUp.format === 'SERIES' ? gameLines(stage, fixture, games) : matchLines(stage, fixture);
    for (const [playerId, line] of all) lines.get(personOf(stage, playerId))?.push(line);
    if (verdictOf(stage, fixture).status === 'CANCELLED') continue;
    for (const playerId of playersOf(fixture.sides)) drawn.get(personOf(stage, playerId))?.add(fixture.round);
  }

  return bySeed(stage).flatMap((entrant) => {
    const { playerId, status } = entrant;
    const own = lines.get(playerId) ?? [];
    if (status === 'MERGED' || (status === 'REPLACED' && own.length === 0)) return [];
    const rounds = drawn.get(playerId) ?? new Set();
    if (stage.setUp.format === 'SWISS') own.push(...absences(stage, rounds));
    own.sort((a, b) => a.round - b.round);
    const struckOut = entrant.struckOutAt !== undefined;
    return { playerId, entrant, lines: own, points: totalOf(stage, own, Math.max(0, ...rounds)), struckOut };
  });
}

/** The card as it was once a round is counted. */
export function cardAfter(stage: Stage, card: StageCard, round: number): StageCard {
  const lines = card.lines.filter((line) => line.round <= round);
  if (lines.length === card.lines.length && stage.setUp.format !== 'KNOCKOUT') return card;
  return { ...card, lines, points: totalOf(stage, lines, Math.min(card.points.valueOf(), round) + 1) };
}

/** `reached` is the last round of a knockout that they are drawn in. */
function totalOf(stage: Stage, lines: readonly StageLine[], reached: number): Fraction {
  if (stage.setUp.format === 'SERIES') {
    return lines.reduce((sum, line) => sum.add(line.exactPoints ?? 0), new Fraction(0));
  }
  if (stage.setUp.format !== 'KNOCKOUT') return pointsOf(lines);
  const won = lines.filter(({ points }) => points > 0).map(({ round }) => round);
  return new Fraction(Math.max(0, reached - 1, ...won));
}

function absences(stage: Stage, drawnIn: ReadonlySet<number>): StageLine[] {
  const rounds = Array.from({ length: stage.rounds.size }, (_, index) => index + 1);
  return rounds
    .filter((round) => !drawnIn.has(round))
    .map((round) => ({ round, outcome: 'ABSENT', points: 0 }));
}

function matchLines(stage: Stage, fixture: Fixture): [string, StageLine][] {
  const { id: fixtureId, round, sides } = fixture;
  const { status, winnerId, result } = verdictOf(stage, fixture);
  if (status !== 'PLAYED' && status !== 'WALKOVER') return [];
  const [upper, lower] = sides.map((playerId) => playerId && personOf(stage, playerId));
  if (!upper || !lower) return winnerId ? [[winnerId, { round, outcome: 'BYE', points: 1 }]] : [];
  const struckOut = [upper, lower].some(
    (playerId) => stage.entrants.get(playerId)?.struckOutAt !== undefined,
  );
  if (struckOut || upper === lower) return [];

  const drawn = result?.kind === 'DRAWN';
  const unplayed = stage.setUp.format === 'SWISS' && (result?.forfeit ?? true);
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
      unplayed,
    };
    return [playerId, line];
  });
}

/** Each side's score, once a fixture has one. */
export function scoresOf(stage: Stage, fixture: Fixture): (number | null)[] {
  const { status, winnerId, result } = verdictOf(stage, fixture);
  return fixture.sides.map((playerId) => {
    if (playerId === null) return null;
    if (status === 'WALKOVER') return playerId === winnerId ? targetOf(stage.setUp) : 0;
    return result?.scores[playerId] ?? null;
  });
}

/** Antes and dividends count as each round of a game closes, as they do in the ratings. */
function gameLines(stage: Stage, fixture: Fixture, games: Games): [string, StageLine][] {
  const game = games.get(verdictOf(stage, fixture).matchId ?? '');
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

/** The rule for a withdrawal from a round robin. */
export function hasPlayedUnderHalf(stage: Stage, playerId: string): boolean {
  const statuses = stage.fixtures
    .filter((fixture) => involves(stage, fixture, playerId))
    .map((fixture) => verdictOf(stage, fixture).status)
    .filter((status) => status !== 'CANCELLED');
  return 2 * statuses.count((status) => status === 'PLAYED') < statuses.size;
}
