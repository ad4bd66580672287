import {
  dueFixtures,
  type Fixture,
  formatOf,
  nextWake,
  type Played,
  qualifiersFor,
  resultOf,
  type Span,
  type Stage,
  type StageAction,
  type StageEvent,
  stages,
  type StageTable,
  tableOf,
  withResults,
} from '@throwdown/competition';
import { setAlarm } from '@throwdown/consumers';
import type { Unit } from '@throwdown/event-log';
import { ok, type Result, unwrap } from '@throwdown/kernel';
import { decideMatch, matchStream } from '@throwdown/matches';
import type { Match } from '@throwdown/referee';
import { startFixture } from './fixture-play';
import { findSeasonStages } from './stage-queries';

export const STAGE_ALARM = 'stage';

/** A unit holds its league's lock, so a large round or many stages start in several, and other requests go in between. */
const MATCHES_PER_UNIT = 50;

/** Decides on a stage that is known to exist, and gives what happened. */
export async function act(
  unit: Unit,
  stageId: string,
  action: StageAction,
  byAccountId: string | null = null,
): Promise<Result<readonly StageEvent[]>> {
  const decided = await unit.decide(stages, stageId, { ...action, byAccountId, now: unit.now });
  return decided.ok ? ok(decided.value.events) : decided;
}

/** Tells a stage how these of its matches stand now. */
export async function noteResults(unit: Unit, stageId: string, matchIds: readonly string[]): Promise<void> {
  for (const matchId of matchIds) {
    const match = await unit.load(matchStream, matchId);
    const fixtureId = match?.terms.origin?.id;
    if (!match || fixtureId === undefined) continue;
    unwrap(await act(unit, stageId, { type: 'NoteResult', fixtureId, matchId, result: resultOf(match) }));
  }
}

/**
 * Does all that a stage does by itself at this moment, and sets its alarm for the next. It may be called at any
 * time and any number of times. Says whether matches are still waiting to be started.
 */
export async function runStage(unit: Unit, stageId: string): Promise<boolean> {
  const before = await unit.load(stages, stageId);
  if (!before || before.status === 'DRAFT') return false;
  unwrap(await act(unit, stageId, { type: 'Advance' }));

  const advanced = await loadStage(unit, stageId);
  const due = dueFixtures(advanced, unit.now);
  const room = MATCHES_PER_UNIT - unit.events.filter(({ type }) => type === 'FixtureStarted').length;
  for (const { fixture, span } of due.slice(0, room)) await openFixture(unit, advanced, fixture, span);

  const stage = await loadStage(unit, stageId);
  await setAlarm(unit, STAGE_ALARM, stageId, nextWake(stage, unit.now));
  if (stage.status === 'FINISHED') await fillLaterStages(unit, stage, before.status !== 'FINISHED');
  return due.length > room;
}

/** Starts a fixture's match, and gives its id. A time that was proposed goes with it, unless that has passed. */
export async function openFixture(unit: Unit, stage: Stage, fixture: Fixture, span: Span): Promise<string> {
  const matchId = await startFixture(unit, stage, fixture, span);
  unwrap(await act(unit, stage.id, { type: 'StartFixture', fixtureId: fixture.id, matchId, span }));
  if (fixture.proposal) await decideMatch(unit, matchId, { type: 'ProposeTime', ...fixture.proposal });
  return matchId;
}

/** A draft is filled as its last source finishes. One that was made after that waits for an organizer. */
async function fillLaterStages(unit: Unit, source: Stage, justFinished: boolean): Promise<void> {
  for (const { id, status, setUp } of await loadSeasonStages(unit, source.seasonId)) {
    if (!setUp.qualification?.stageIds.includes(source.id) || (status === 'DRAFT' && !justFinished)) continue;
    const playerIds = await findQualifiers(unit, id);
    if (!playerIds) continue;
    const events = unwrap(await act(unit, id, { type: 'Fill', playerIds }));
    if (events.length > 0) await runStage(unit, id);
  }
}

export async function findQualifiers(unit: Unit, stageId: string): Promise<string[] | null> {
  const stage = await loadStage(unit, stageId);
  return qualifiersFor(stage, await readTables(unit, stage.setUp.qualification?.stageIds ?? []));
}

/**
 * Tables to decide by, so they come from the log alone: a projection may be behind. They go by the results that the
 * stages have noted. Only a series needs more than that: its games' rounds.
 */
export async function readTables(unit: Unit, stageIds: readonly string[]): Promise<StageTable[]> {
  const tables: StageTable[] = [];
  for (const id of stageIds) {
    const stage = await loadStage(unit, id);
    const games: Played[] = [];
    for (const matchId of formatOf(stage).matchesToRead?.(stage) ?? []) {
      const match = await unit.load(matchStream, matchId);
      if (match) games.push(playedIn(match));
    }
    tables.push(tableOf(withResults(stage, games)));
  }
  return tables;
}

function playedIn({ terms, rounds, eliminations, outcome, endedAt, voided }: Match): Played {
  const { matchId, game, ratingSystem: system, rated, playerIds } = terms;
  const outIn = eliminations.groupBy(({ round }) => round);
  const dividends = rounds.toArray().map(({ number, closedAt, dividend }) => ({
    at: closedAt,
    eliminated: [...(outIn.get(number)?.keys() ?? [])],
    survivors: dividend?.survivors ?? 0,
  }));
  const play = { rounds: dividends, leaving: [], outcome, endedAt };
  return { matchId, voided, record: { matchId, game, system, rated, playerIds, position: 0, ...play } };
}

export async function loadSeasonStages(unit: Unit, seasonId: string): Promise<Stage[]> {
  const found: Stage[] = [];
  for (const { id } of await findSeasonStages(unit, [seasonId])) found.push(await loadStage(unit, id));
  return found;
}

export async function loadStage(unit: Unit, stageId: string): Promise<Stage> {
  const stage = await unit.load(stages, stageId);
  if (!stage) throw new Error(`Stage ${stageId} is not in the log.`);
  return stage;
}
