import {
  daysToFollow,
  deadHeatsFor,
  dueFixtures,
  endOf,
  findFixture,
  type Fixture,
  formatOf,
  isOpenHeat,
  needlessMatchOf,
  nextWake,
  overdueAt,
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
import { withSquadsApart } from '../squads/squads';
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
    // The match may be of a draw that has been undone.
    if (!findFixture(await loadStage(unit, stageId), fixtureId)?.matchIds.includes(matchId)) continue;
    unwrap(await act(unit, stageId, { type: 'NoteResult', fixtureId, matchId, result: resultOf(match) }));
    const stage = await loadStage(unit, stageId);
    const fixture = findFixture(stage, fixtureId);
    const needlessId = fixture && needlessMatchOf(stage, fixture);
    if (needlessId === undefined || needlessId === matchId) continue;
    // One that has just ended by itself stands, and counts for nothing in its fixture.
    if ((await unit.load(matchStream, needlessId))?.outcome === null)
      await decideMatch(unit, needlessId, { type: 'Void', author: null });
    await noteResults(unit, stageId, [needlessId]);
  }
}

/**
 * Does all that a stage does by itself at this moment, and sets its alarm for the next. It may be called at any
 * time and any number of times. Says whether matches are still waiting to be started.
 */
export async function runStage(unit: Unit, stageId: string): Promise<boolean> {
  const before = await unit.load(stages, stageId);
  if (before?.status === 'DRAFT') await followSources(unit, before.seasonId);
  if (!before || before.status === 'DRAFT') return false;
  unwrap(await act(unit, stageId, { type: 'Advance' }));

  const advanced = await loadStage(unit, stageId);
  const due = dueFixtures(advanced, unit.now);
  const room = MATCHES_PER_UNIT - unit.events.filter(({ type }) => type === 'FixtureStarted').length;
  for (const { fixture, span, table } of due.slice(0, room))
    await openFixture(unit, advanced, fixture, span, table);

  const stage = await loadStage(unit, stageId);
  await setAlarm(unit, STAGE_ALARM, stageId, nextWake(stage, unit.now));
  const turned = stage.status !== before.status;
  if (turned || stage.status === 'FINISHED') await fillLaterStages(unit, stage, turned);
  if (turned || stage.status === 'FINISHED' || endOf(stage) !== endOf(before))
    await followSources(unit, stage.seasonId);
  return due.length > room;
}

/** Starts a fixture's match, and gives its id. What its players had proposed or asked for goes with it. */
export async function openFixture(
  unit: Unit,
  stage: Stage,
  fixture: Fixture,
  span: Span,
  table?: number,
): Promise<string> {
  const matchId = await startFixture(unit, stage, fixture, span);
  unwrap(await act(unit, stage.id, { type: 'StartFixture', fixtureId: fixture.id, matchId, span, table }));
  if (fixture.proposal) await decideMatch(unit, matchId, { type: 'ProposeTime', ...fixture.proposal });
  if (fixture.timeRequest) await decideMatch(unit, matchId, { type: 'AskForTime', ...fixture.timeRequest });
  return matchId;
}

/** A draft is filled as its last source finishes. One that was made after that waits for an organizer. */
async function fillLaterStages(unit: Unit, source: Stage, turned: boolean): Promise<void> {
  const justFinished = turned && source.status === 'FINISHED';
  for (const { id, status, setUp, held } of await loadSeasonStages(unit, source.seasonId)) {
    if (!setUp.qualification?.stageIds.includes(source.id)) continue;
    if (status === 'DRAFT' && !justFinished && !held) continue;
    const { playerIds, settled } = await findQualifiers(unit, id);
    if (!playerIds && status === 'DRAFT') continue;
    const events = unwrap(
      await act(unit, id, playerIds && settled ? { type: 'Fill', playerIds } : { type: 'Hold' }),
    );
    if (events.length > 0) await runStage(unit, id);
  }
}

/** Who goes through, if its sources have finished, and whether no dead heat leaves that in doubt. */
export async function findQualifiers(
  unit: Unit,
  stageId: string,
): Promise<{ playerIds: string[] | null; settled: boolean }> {
  const stage = await loadStage(unit, stageId);
  const tables = await readTables(unit, stage.setUp.qualification?.stageIds ?? []);
  const through = qualifiersFor(stage, tables);
  // Those from several stages are already kept apart by the stage that they come from.
  const playerIds = through && tables.length === 1 ? await withSquadsApart(unit, stage, through) : through;
  return { playerIds, settled: !deadHeatsFor(stage, tables).some(isOpenHeat) };
}

/** Puts back each stage of a season that waits for others which now end later, and looks again once its day has passed. */
export async function followSources(unit: Unit, seasonId: string): Promise<void> {
  const siblings = await loadSeasonStages(unit, seasonId);
  for (const [index, draft] of siblings.entries()) {
    if (draft.status !== 'DRAFT' || !draft.setUp.qualification || !draft.setUp.calendar) continue;
    unwrap(await act(unit, draft.id, { type: 'Postpone', days: daysToFollow(draft, siblings, unit.now) }));
    const followed = (siblings[index] = await loadStage(unit, draft.id));
    await setAlarm(unit, STAGE_ALARM, draft.id, overdueAt(followed, siblings));
  }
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

export function playedIn({ terms, rounds, eliminations, outcome, endedAt, voided }: Match): Played {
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
