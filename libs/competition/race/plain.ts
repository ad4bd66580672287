import { List, Map as ImmutableMap, OrderedMap, Set as ImmutableSet } from 'immutable';
import type { MatchResult } from '../stage/events';
import { isForgone } from '../stage/fixture';
import type { Entrant, Fixture, Stage } from '../stage/stage';
import type { StageResults } from '../tables/results';
import type { Games } from '../tables/stage-card';
import { isManyPlayer } from './field';

/** A stage in a form that can be sent to another thread. */
export interface PlainResults extends Pick<Stage, 'id' | 'setUp' | 'status' | 'roundCount' | 'settledTies'> {
  readonly roundsOpened: number;
  readonly entrants: readonly Entrant[];
  readonly fixtures: readonly Fixture[];
  readonly results: readonly [string, MatchResult][];
  readonly games: readonly [string, NonNullable<ReturnType<Games['get']>>][];
}

/** It leaves out what cannot bear on a race, such as dates and that a match has begun, so equal races look equal. */
export function toPlain({ stage, games }: StageResults): PlainResults {
  const { id, setUp, roundCount, settledTies, results } = stage;
  const kept = isManyPlayer(stage) ? [...games].filter(([, { rounds }]) => rounds.length > 0) : [];
  const counts = (matchId: string): boolean =>
    results.has(matchId) || kept.some(([each]) => each === matchId);
  const fixtures = [...stage.fixtures].map((fixture): Fixture => {
    const { round, slot, sides, sources, nextIds, needsWinner, bye, playerIds, section, bestOf, target } =
      fixture;
    const { award, cancelled, keptAgainst, matchIds, span } = fixture;
    return {
      ...{
        id: fixture.id,
        round,
        slot,
        sides,
        sources,
        nextIds,
        needsWinner,
        bye,
        playerIds,
        section,
        bestOf,
        target,
      },
      ...{ award, cancelled, keptAgainst, discardedIds: [], revision: 0, changedAt: 0 },
      // In a bracket, a match that is on keeps its players, whatever a correction says.
      matchIds: sources.length > 0 ? matchIds : matchIds.filter(counts),
      span: playerIds && span,
    };
  });
  return {
    ...{ id, setUp, roundCount, settledTies, fixtures },
    status: plainStatus(stage),
    roundsOpened: stage.rounds.size,
    entrants: [...stage.entrants.values()],
    results: [...results].sort(([a], [b]) => (a < b ? -1 : 1)),
    games: kept.sort(([a], [b]) => (a < b ? -1 : 1)),
  };
}

/** That a stage has finished matters only if it leaves something unplayed. */
function plainStatus(stage: Stage): Stage['status'] {
  const matters = stage.status === 'DRAFT' || stage.fixtures.some((fixture) => isForgone(stage, fixture));
  return matters ? stage.status : 'RUNNING';
}

export function fromPlain({ roundsOpened, games, ...plain }: PlainResults): StageResults {
  const stage: Stage = {
    ...plain,
    seasonId: '',
    startedAt: null,
    pausedUntil: null,
    cutShort: false,
    held: false,
    postponedDays: 0,
    awaitedIds: ImmutableSet(),
    rollCalled: true,
    entrants: OrderedMap(plain.entrants.map((entrant) => [entrant.playerId, entrant])),
    rounds: List(Array.from({ length: roundsOpened }, () => ({ opensAt: 0, closesAt: null, rematches: 0 }))),
    delays: [],
    fixtures: List(plain.fixtures),
    pending: ImmutableSet(),
    results: ImmutableMap(plain.results),
  };
  return { stage, games: new Map(games) };
}
