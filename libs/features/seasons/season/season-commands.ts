import { tablesTopic } from '@throwdown/consumers';
import { championsOf, isInConflict, isOpenHeat, isWaiting } from '@throwdown/competition';
import { sql } from '@throwdown/database';
import { newId, type Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { command, inLeague, readLine } from '@throwdown/runtime';
import { planCopy, refuseForDeadHeat } from '../changes/season-copy';
import { seasonCommand, type SeasonId } from '../finders';
import { addStage, createStage, startStage } from '../set-up/draft-commands';
import { copySquads } from '../squads/squad-commands';
import { followSources, loadSeasonStages, loadStage, readTables, runStage } from '../stage/run-stage';
import { SEASON_CLOSED, seasons } from './season';
import { findSeasonStages } from '../stage/stage-queries';

export const CreateSeason = command(
  'ORGANIZER',
  inLeague,
  ({ log }, { leagueId, name, stages, start }: Schema.SeasonCreateInput, caller) =>
    log.append(leagueId, caller, async (unit) => {
      const season = await addSeason(unit, name);
      if (!season.ok) return season;
      const added = await addStages(unit, season.value.seasonId, stages ?? []);
      return added.ok && start ? startDrafts(unit, season.value.seasonId) : added;
    }),
);

async function addStages(
  unit: Unit,
  seasonId: string,
  stages: readonly Schema.SeasonStageInput[],
): Promise<Result<SeasonId>> {
  const stageIds: string[] = [];
  for (const [index, stage] of stages.entries()) {
    const qualification = stage.qualification && {
      count: stage.qualification.count,
      // A number that is not an earlier stage's is refused as an unknown id would be.
      stageIds: stage.qualification.stageNumbers.map((number) => stageIds[number - 1] ?? String(number)),
    };
    const created = await createStage(unit, { ...stage, seasonId, qualification });
    if (!created.ok) {
      const { code, message, field } = created.error;
      return refuse(code, `Stage ${index + 1}: ${message}`, field ? `stages.${index}.${field}` : 'stages');
    }
    stageIds.push(created.value.stageId);
  }
  await followSources(unit, seasonId);
  return ok({ seasonId });
}

export async function addSeason(
  unit: Unit,
  typed: string,
  { copiedFromId = null, tournament }: { copiedFromId?: string | null; tournament?: boolean } = {},
): Promise<Result<SeasonId>> {
  const name = readLine(typed, 'name');
  if (!name.ok) return name;
  const seasonId = newId();
  await unit.query(sql`
    insert into seasons (id, league_id, name, number)
    select ${seasonId}, ${unit.leagueId}, ${name.value}, coalesce(max(number), 0) + 1
    from seasons where league_id = ${unit.leagueId}`);
  unit.start(seasons, seasonId, [
    { type: 'SeasonCreated', data: { seasonId, copiedFromId, ...(tournament && { tournament }) } },
  ]);
  return ok({ seasonId });
}

export const RenameSeason = seasonCommand(async (unit, { seasonId, ...input }: Schema.SeasonRenameInput) => {
  const name = readLine(input.name, 'name');
  if (!name.ok) return name;
  await unit.query(sql`update seasons set name = ${name.value} where id = ${seasonId}`);
  unit.signal(tablesTopic(unit.leagueId));
  return ok({ seasonId });
});

export const StartSeason = seasonCommand(async (unit, { seasonId }: SeasonId, season) =>
  season.closedAt === null ? startDrafts(unit, seasonId) : SEASON_CLOSED,
);

export async function startDrafts(unit: Unit, seasonId: string): Promise<Result<SeasonId>> {
  const rows = await findSeasonStages(unit, [seasonId]);
  const all = await loadSeasonStages(unit, seasonId);
  const drafts = all.filter((stage) => stage.status === 'DRAFT' && !isWaiting(stage, all));
  if (drafts.length === 0)
    return refuse('NOTHING_TO_START', 'This season has no stage that is ready to start.');
  for (const draft of drafts) {
    const started = await startStage(unit, draft);
    const name = rows.find(({ id }) => id === draft.id)?.name;
    if (!started.ok) return refuse(started.error.code, `${name}: ${started.error.message}`);
  }
  return ok({ seasonId });
}

interface Closing extends Schema.SeasonCloseInput {
  /** Nobody is there to ask, so a dead heat goes as an organizer settled it at the last close. */
  readonly keepChoice?: true;
}

export const CloseSeason = seasonCommand(
  async (
    unit,
    { seasonId, decidingStageId = null, championId: chosenId = null, keepChoice }: Closing,
    season,
    { accountId },
  ) => {
    if (season.closedAt !== null) return SEASON_CLOSED;
    const rows = await findSeasonStages(unit, [seasonId]);
    const ids = rows.map(({ id }) => id);
    if (decidingStageId !== null && !ids.includes(decidingStageId)) {
      return refuse('NOT_FOUND', 'This season has no such stage.', 'decidingStageId');
    }
    for (const { id, name } of rows) {
      const stage = await loadStage(unit, id);
      if (stage.status !== 'FINISHED') {
        const remedy =
          stage.status === 'DRAFT' ? 'Play it or delete it first.' : 'Wait for it, or end it as it stands.';
        return refuse('STAGE_NOT_FINISHED', `${name} has not finished. ${remedy}`);
      }
      if (stage.fixtures.some((fixture) => isInConflict(stage, fixture))) {
        return refuse(
          'BRACKET_CONFLICT',
          `${name} has a match that a correction put in doubt. Keep it or replay it first.`,
        );
      }
    }
    const playerIds = championsOf(await readTables(unit, ids), decidingStageId);
    if (chosenId !== null && !playerIds.includes(chosenId))
      return refuse('NOT_LEVEL', 'That player is not among those who are level at the top.', 'championId');
    const choice = keepChoice ? season.choice : { playerId: chosenId, byAccountId: accountId };
    const championId = playerIds.length > 1 ? playerIds.find((id) => id === choice?.playerId) : playerIds[0];
    const settled = playerIds.length > 1 &&
      championId !== undefined &&
      choice && { deadHeat: { playerIds, byAccountId: choice.byAccountId } };
    await unit.emit(seasons, seasonId, [
      {
        type: 'SeasonClosed',
        data: {
          seasonId,
          decidingStageId,
          championId: championId ?? null,
          byAccountId: accountId,
          ...settled,
        },
      },
    ]);
    return ok({ seasonId });
  },
);

/** Whatever corrections have called for since the close is now played, or put to the desk. */
export const ReopenSeason = seasonCommand(async (unit, { seasonId }: SeasonId, season, { accountId }) => {
  if (season.closedAt === null) return refuse('SEASON_OPEN', 'The season is not closed.');
  await unit.emit(seasons, seasonId, [
    { type: 'SeasonReopened', data: { seasonId, byAccountId: accountId } },
  ]);
  for (const { id } of await findSeasonStages(unit, [seasonId])) await runStage(unit, id);
  unit.signal(tablesTopic(unit.leagueId));
  return ok({ seasonId });
});

export const CopySeason = seasonCommand(
  async (unit, { name, ...input }: Schema.SeasonCopyInput, { tournament }) => {
    const { seasonId } = input;
    const plan = await planCopy(unit, input);
    if (!plan.ok) return plan;
    const heat = plan.value.deadHeats.find(isOpenHeat);
    if (heat) return refuseForDeadHeat(unit, heat);
    const rows = await findSeasonStages(unit, [seasonId]);
    const next = await addSeason(unit, name, { copiedFromId: seasonId, tournament });
    if (!next.ok) return next;

    const newIds = new Map(rows.map(({ id }) => [id, newId()]));
    const newIdOf = (id: string): string => newIds.get(id) ?? id;
    for (const [index, { fromId, setUp, playerIds }] of plan.value.copies.entries()) {
      const qualification = setUp.qualification && {
        ...setUp.qualification,
        stageIds: setUp.qualification.stageIds.map(newIdOf),
      };
      const row = {
        id: newIdOf(fromId),
        seasonId: next.value.seasonId,
        number: index + 1,
        name: rows.find(({ id }) => id === fromId)?.name ?? '',
      };
      const added = await addStage(unit, row, { ...setUp, qualification }, playerIds);
      if (!added.ok) return refuse(added.error.code, `${row.name}: ${added.error.message}`);
    }
    await followSources(unit, next.value.seasonId);
    return copySquads(unit, seasonId, next.value.seasonId);
  },
);
