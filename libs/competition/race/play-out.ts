import { formatOf } from '../formats/formats';
import { isUndecided, verdictOf } from '../stage/fixture';
import type { Place } from '../stage/places';
import { after } from '../stage/progress';
import { rightfulSeats, rightfulSides } from '../stage/sources';
import { type Fixture, fixtureIdAt, lacksPlayers, parseFixtureId, type Stage } from '../stage/stage';
import { cardsOf } from '../tables/cards';
import type { StageResults } from '../tables/results';
import { openFixtures, roundsToPair } from './field';
import type { Play } from './matches';

const OPENED = { opensAt: 0, closesAt: null, rematches: 0 };

const open = new WeakMap<Stage, readonly number[]>();

/**
 * Plays all that is left of a stage. It asks the format what `advance` would ask, but has no clock and makes no events
 * for pairings and results, since it is run thousands of times.
 */
export function playOut(from: StageResults, play: Play): StageResults {
  const format = formatOf(from.stage);
  const indexes = open.get(from.stage) ?? openFixtures(from.stage).map(({ id }) => parseFixtureId(id).index);
  open.set(from.stage, indexes);
  const games = new Map(from.games);
  const [fixtures, results] = [from.stage.fixtures.asMutable(), from.stage.results.asMutable()];
  let stage: Stage = { ...from.stage, status: 'FINISHED', fixtures, results };

  function settle(index: number): void {
    let fixture = fixtures.get(index);
    if (fixture && format.mayRedraw(stage, fixture)) {
      fixture = {
        ...fixture,
        sides: rightfulSides(stage, fixture),
        playerIds: rightfulSeats(stage, fixture),
      };
      fixtures.set(index, fixture);
      if (isUndecided(stage, fixture)) stage = after(stage, format.settleAbsence(stage, fixture), 0);
    }
    while ((fixture = fixtures.get(index))) {
      const { settled, matchId: onId } = verdictOf(stage, fixture);
      if (settled) return;
      const matchId = onId ?? `${index} ${fixture.matchIds.length}`;
      const { result, game } = play(stage, fixture, games.get(matchId));
      results.set(matchId, result);
      if (game) games.set(matchId, game);
      if (!onId) fixtures.set(index, { ...fixture, matchIds: [...fixture.matchIds, matchId] });
    }
  }

  // Each fixture comes after its sources.
  indexes.forEach(settle);
  while (roundsToPair(stage) > 0 && !lacksPlayers(stage)) {
    const places = format.pairRound?.(stage.rounds.size + 1, cardsOf(stage, games)).places ?? [];
    stage = { ...stage, rounds: stage.rounds.push(OPENED) };
    for (const place of places) settle(fixtures.push(fixtureAt(stage, place)).size - 1);
  }
  return { stage, games };
}

function fixtureAt(stage: Stage, { round, slot, sides, byeId }: Place): Fixture {
  return {
    id: fixtureIdAt(stage, stage.fixtures.size),
    round,
    slot,
    sides,
    bye: byeId !== undefined,
    needsWinner: formatOf(stage).needsWinner,
    sources: [],
    nextIds: [],
    matchIds: [],
    discardedIds: [],
    revision: 0,
    changedAt: 0,
  };
}
