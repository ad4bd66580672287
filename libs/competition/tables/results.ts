import type { RatedMatch } from '@throwdown/rating';
import { formatOf } from '../formats/formats';
import { isDrawn } from '../stage/sources';
import type { Games } from './stage-card';
import { openingDraw } from '../stage/decisions/draft-decisions';
import { resultOf } from '../stage/match-result';
import { after } from '../stage/progress';
import type { Fixture, Stage } from '../stage/stage';

/** A stage with the latest results of its matches written in: all that a table is worked out from. */
export interface StageResults {
  readonly stage: Stage;
  readonly games: Games;
}

export interface Played {
  readonly matchId: string;
  readonly record: RatedMatch;
  readonly voided: boolean;
}

/** A draft is shown with the fixtures that it would start with. */
export function withResults(stage: Stage, matches: Iterable<Played>): StageResults {
  if (stage.status === 'DRAFT') {
    return {
      stage: { ...after(stage, openingDraw(stage), 0), status: 'DRAFT', startedAt: null },
      games: new Map(),
    };
  }
  const games = new Map<string, RatedMatch>();
  const results = stage.results.withMutations((all) => {
    for (const { matchId, record, voided } of matches) {
      games.set(matchId, record);
      const eliminations = (stage.fixtures.first()?.playerIds ? record.rounds : []).flatMap(
        ({ eliminated }, index) => eliminated.map((playerId) => [playerId, { round: index + 1 }] as const),
      );
      const result = resultOf({ outcome: record.outcome, voided, eliminations });
      if (result) all.set(matchId, result);
      else all.delete(matchId);
    }
  });
  return { stage: { ...stage, results }, games };
}

/** What had been played by a time, with all corrections applied. */
export function resultsAsOf({ stage, games }: StageResults, at: number): StageResults {
  const started = stage.startedAt !== null && stage.startedAt <= at;
  const rounds = stage.rounds.takeWhile(({ opensAt }) => opensAt <= at);
  let past: Stage = {
    ...stage,
    status: started ? stage.status : 'DRAFT',
    rounds,
    entrants: stage.entrants
      .filter(({ enteredAt }) => enteredAt <= at)
      .map((entrant) =>
        (entrant.leftAt ?? 0) > at && entrant.status !== 'MERGED'
          ? { ...entrant, status: 'ACTIVE', struckOutAt: undefined }
          : entrant,
      ),
    results: stage.results.filter(
      ({ kind }, matchId) => kind === 'VOID' || (games.get(matchId)?.endedAt ?? Infinity) <= at,
    ),
  };
  // In order, so that a knockout fixture is emptied before the one that it leads to is looked at.
  stage.fixtures.forEach((fixture, index) => {
    const drawn = formatOf(stage).pairRound ? fixture.round <= rounds.size : isDrawn(past, fixture);
    const award = fixture.award && fixture.award.at <= at ? fixture.award : undefined;
    const then: Fixture = drawn
      ? { ...fixture, award }
      : {
          ...fixture,
          sides: [null, null],
          playerIds: fixture.playerIds && [],
          bye: false,
          matchIds: [],
          award: undefined,
        };
    past = { ...past, fixtures: past.fixtures.set(index, then) };
  });
  const played = [...games].map(([matchId, game]) => {
    const outcome = (game.endedAt ?? Infinity) <= at ? game.outcome : null;
    return [matchId, { ...game, outcome, rounds: game.rounds.filter((round) => round.at <= at) }] as const;
  });
  return { stage: past, games: new Map(played) };
}

/** The time of the latest thing that `resultsAsOf` can leave out. */
export function lastChangeOf({ stage, games }: StageResults): number {
  let latest = stage.startedAt ?? 0;
  for (const { opensAt } of stage.rounds) latest = Math.max(latest, opensAt);
  for (const { award } of stage.fixtures) latest = Math.max(latest, award?.at ?? 0);
  for (const { enteredAt, leftAt } of stage.entrants.values())
    latest = Math.max(latest, enteredAt, leftAt ?? 0);
  for (const { endedAt, rounds } of games.values())
    latest = Math.max(latest, endedAt ?? 0, rounds.at(-1)?.at ?? 0);
  return Math.max(0, latest);
}
