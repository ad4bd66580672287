import { formatOf } from '../formats/formats';
import { playersIn } from '../stage/fixture';
import { throughFrom } from '../stage/heat-order';
import { feedersOf, nextFixtures } from '../stage/sources';
import { type Fixture, isSeated, type Stage } from '../stage/stage';
import { cardsOf } from '../tables/cards';
import type { StageResults } from '../tables/results';
import { isManyPlayer, openFixtures, opponentsIn, roundsToPair, seatedIn, type Supposed } from './field';
import { stillIn } from './matches';

/** The least and the most that a player can end on. One is sure to finish above another only if the two do not touch. */
export interface Bound {
  low: number;
  high: number;
}

export type Bounds = ReadonlyMap<string, Readonly<Bound>>;

/** Antes are exact fractions, and their bounds are not. */
const ROUNDING = 1e-9;

/** The points that each player can end on, however the rest is played. */
export function boundsOf({ stage, games }: StageResults, supposed: Supposed): Bounds {
  const bounds = new Map<string, Bound>();
  for (const { playerId, points, struckOut } of cardsOf(stage, games)) {
    const now = struckOut ? -Infinity : points.valueOf();
    bounds.set(playerId, { low: now, high: now + ROUNDING });
  }
  function widen(playerIds: readonly string[], low: number, high: number): void {
    for (const bound of playerIds.flatMap((playerId) => bounds.get(playerId) ?? [])) {
      bound.low += low;
      bound.high += high;
    }
  }

  for (const fixture of openFixtures(stage)) {
    const opponentIds = opponentsIn(stage, fixture);
    const winnerId = supposed.get(fixture.id);
    if (fixture.needsWinner) {
      const throughIds = feedersOf(stage, fixture).flatMap((heat) => throughFrom(stage, heat));
      widen([...opponentIds, ...playersIn(fixture), ...throughIds], 0, Infinity);
    } else if (isManyPlayer(stage)) {
      const game = games.get(fixture.matchIds.at(-1) ?? '');
      const playerIds = game ? stillIn(game) : seatedIn(stage);
      widen(playerIds, -1, playerIds.length - 1);
    } else if (winnerId === undefined) widen(opponentIds, 0, 1);
    else if (winnerId === null) widen(opponentIds, 0.5, 0.5);
    else widen([winnerId], 1, 1);
  }
  widen(seatedIn(stage), 0, roundsToPair(stage));
  if (formatOf(stage).pairRound) widen(uncountedByes(stage), 0, 1);
  return bounds;
}

/** A bye counts once the rest of its round is settled. */
function uncountedByes(stage: Stage): string[] {
  const round = stage.rounds.size;
  if (!openFixtures(stage).some((fixture) => fixture.round === round)) return [];
  return [...stage.fixtures].flatMap((fixture) =>
    fixture.bye && fixture.round === round ? playersIn(fixture) : [],
  );
}

/** The bounds once one more fixture, in which either side could have taken a point, has a winner. */
export function afterWin(bounds: Bounds, winnerId: string, loserId: string): Bounds {
  const [winner, loser] = [bounds.get(winnerId), bounds.get(loserId)];
  if (!winner || !loser || loser.high === Infinity) return bounds;
  return new Map(bounds)
    .set(winnerId, { ...winner, low: winner.low + 1 })
    .set(loserId, { ...loser, high: loser.high - 1 });
}

/** Whether losing a fixture of a bracket ends a player's hopes of winning it. */
export function knocksOut(stage: Stage, { id }: Fixture): boolean {
  return !nextFixtures(stage, id).some(
    ({ section, sources }) =>
      section !== 'THIRD_PLACE' &&
      sources.some(({ take, fixtureId }) => take === 'LOSER' && fixtureId === id),
  );
}

/** Those who can still win a bracket that is not over. */
export function contendersIn(stage: Stage, supposed: Supposed): Set<string> {
  return new Set(
    openFixtures(stage)
      .filter(({ section }) => section !== 'THIRD_PLACE')
      .flatMap((fixture) => {
        const winnerId = supposed.get(fixture.id);
        return winnerId && knocksOut(stage, fixture) ? winnerId : opponentsIn(stage, fixture);
      })
      .filter((playerId) => isSeated(stage.entrants.get(playerId)))
      // The final may be over before the match for third place.
      .concat(formatOf(stage).champions?.(stage) ?? []),
  );
}
