import {
  advance,
  after as afterEvents,
  championsOf,
  hasBegun,
  isUnderWay,
  overallOf,
  parseFixtureId,
  playersIn,
  qualifiersFor,
  rightfulPlayers,
  sameSides,
  type Stage,
  type StageTable,
  verdictOf,
} from '@throwdown/competition';
import type { Unit } from '@throwdown/event-log';
import type { Of } from '@throwdown/graphql';
import { ok, type Result } from '@throwdown/kernel';
import { matchStream } from '@throwdown/matches';
import { crowned, seasons } from '../season/season';
import { fixtureIdOf } from './origin';
import { loadSeasonStages, loadStage, noteResults, readTables, runStage } from './run-stage';

/** What a change to a match does to its season. Whatever stays the same is left out. */
export interface Forecast {
  readonly closedSeasonId: string | null;
  readonly champions: Of<'ChampionChange'> | null;
  readonly standings: readonly Of<'StandingChange'>[];
  readonly overall: readonly Of<'StandingChange'>[];
  readonly fixtures: readonly Of<'FixtureChange'>[];
  readonly unplayedIds: readonly string[];
  readonly seedings: readonly Of<'SeedingChange'>[];
}

export const NO_EFFECT: Forecast = {
  closedSeasonId: null,
  champions: null,
  standings: [],
  overall: [],
  fixtures: [],
  unplayedIds: [],
  seedings: [],
};

/** What a change to a match does to its season. The stage is run as the reactor would run it, so undo the unit afterwards. */
export async function forecast(
  unit: Unit,
  matchId: string,
  change: () => Promise<Result<unknown>>,
): Promise<Result<Forecast>> {
  const fixtureId = fixtureIdOf((await unit.load(matchStream, matchId))?.terms);
  if (!fixtureId) {
    const changed = await change();
    return changed.ok ? ok(NO_EFFECT) : changed;
  }
  const { stageId } = parseFixtureId(fixtureId);
  const { seasonId } = await loadStage(unit, stageId);
  const ids = (await loadSeasonStages(unit, seasonId)).map(({ id }) => id);

  const before = await readTables(unit, ids);
  const changed = await change();
  if (!changed.ok) return changed;
  const season = await unit.load(seasons, seasonId);
  const closed = season != null && season.closedAt !== null;
  await noteResults(unit, stageId, [matchId]);
  if (!closed) await runStage(unit, stageId);
  const after = await readTables(unit, ids);

  const own = ids.indexOf(stageId);
  // A closed season's stages stand still, so what is compared is how they would go on if it were reopened.
  const goOn = (stage: Stage): Stage =>
    closed ? afterEvents(stage, advance(stage, unit.now), unit.now) : stage;
  const pairs = before.map(({ stage }, at) => [goOn(stage), goOn(after[at]?.stage ?? stage)] as const);
  const holdersIn = (tables: readonly StageTable[]): readonly string[] =>
    closed ? crowned(season, championsOf(tables, season.decidingStageId)) : [];
  const [beforeIds, afterIds] = [holdersIn(before), holdersIn(after)];
  return ok({
    closedSeasonId: closed ? seasonId : null,
    champions: beforeIds.join() !== afterIds.join() ? { beforeIds, afterIds } : null,
    standings: changedRows(rowsOf(before[own]), rowsOf(after[own])),
    overall: changedRows(overallOf(before), overallOf(after)),
    fixtures: pairs.flatMap(([was, is]) => changedFixtures(was, is)),
    unplayedIds: closed ? pairs.flatMap(([was, is]) => newlyUnplayed(was, is)) : [],
    seedings: closed ? [] : pairs.flatMap(([was, is]) => changedSeeding(was, is, before, after)),
  });
}

interface TableRow {
  readonly playerId: string;
  readonly rank: number;
  readonly points: { valueOf(): number };
}

export function rowsOf(table: StageTable | undefined): TableRow[] {
  return table ? table.rows.map(({ rank, card }) => ({ rank, ...card })) : [];
}

export function changedRows(before: readonly TableRow[], after: readonly TableRow[]): Of<'StandingChange'>[] {
  const old = new Map(before.map((row) => [row.playerId, row]));
  return after.flatMap(({ playerId, rank, points }) => {
    const was = old.get(playerId);
    if (!was || (was.rank === rank && was.points.valueOf() === points.valueOf())) return [];
    return {
      playerId,
      rankBefore: was.rank,
      rankAfter: rank,
      pointsBefore: was.points.valueOf(),
      pointsAfter: points.valueOf(),
    };
  });
}

function changedFixtures(was: Stage, is: Stage): Of<'FixtureChange'>[] {
  if (was.status === 'DRAFT') return [];
  return [...was.fixtures].flatMap((old, index) => {
    const fixture = is.fixtures.get(index);
    if (!fixture || fixture.bye || old.bye) return [];
    // A match that has begun keeps its players, so what changes is who should have played it.
    const keepOrReplay = hasBegun(is, fixture);
    const [beforeIds, afterIds] = [
      playersIn(old),
      keepOrReplay ? rightfulPlayers(is, fixture) : playersIn(fixture),
    ];
    if (sameSides(afterIds, beforeIds) || (keepOrReplay && sameSides(afterIds, rightfulPlayers(was, old))))
      return [];
    return { fixtureId: fixture.id, beforeIds, afterIds, keepOrReplay };
  });
}

function newlyUnplayed(was: Stage, is: Stage): string[] {
  const unplayed = (stage: Stage): string[] =>
    [...stage.fixtures].flatMap((fixture) =>
      verdictOf(stage, fixture).status === 'SCHEDULED' ? fixture.id : [],
    );
  const already = new Set(unplayed(was));
  return unplayed(is).filter((id) => !already.has(id));
}

function changedSeeding(
  was: Stage,
  is: Stage,
  before: readonly StageTable[],
  after: readonly StageTable[],
): Of<'SeedingChange'>[] {
  const [beforeIds, afterIds] = [qualifiersFor(was, before), qualifiersFor(is, after)];
  if (!beforeIds || !afterIds || beforeIds.join() === afterIds.join()) return [];
  return [{ stageId: was.id, beforeIds, afterIds, automatic: was.status === 'DRAFT' || !isUnderWay(was) }];
}
