import { type DeadHeat, daySchema, isSeated, type NextSeason, nextSeason } from '@throwdown/competition';
import type { Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse, type Refused, type Result } from '@throwdown/kernel';
import { findPlayers } from '@throwdown/leagues';
import { command } from '@throwdown/runtime';
import { ofSeason } from '../finders';
import { loadStage, readTables } from '../stage/run-stage';
import { findSeasonStages } from '../stage/stage-queries';

const NAMES_SHOWN = 8;

export async function planCopy(
  unit: Unit,
  input: Schema.SeasonCopyPreviewInput,
): Promise<Result<NextSeason>> {
  const { seasonId, startDate = null } = input;
  const problem = daySchema.nullable().safeParse(startDate).error?.issues[0];
  if (problem) return refuse('INVALID_CALENDAR', problem.message, 'startDate');
  const tables = await readTables(
    unit,
    (await findSeasonStages(unit, [seasonId])).map(({ id }) => id),
  );
  const players = await findPlayers(unit, [
    ...new Set(tables.flatMap(({ stage }) => [...stage.entrants.keys()])),
  ]);
  const members = players.flatMap((player) =>
    player && !player.erased && !player.removedAt && !player.mergedInto ? player.id : [],
  );
  return nextSeason(tables, {
    startDate,
    divisionIds: input.divisionIds ?? [],
    exchange: input.exchange ?? 1,
    memberIds: new Set(members),
  });
}

export async function refuseForDeadHeat(unit: Unit, { line, playerIds }: DeadHeat): Promise<Refused> {
  const names = (await findPlayers(unit, playerIds.slice(0, NAMES_SHOWN))).map(
    (player) => player?.name ?? '',
  );
  if (playerIds.length > NAMES_SHOWN) names.push(`${playerIds.length - NAMES_SHOWN} more`);
  const level = new Intl.ListFormat('en-GB').format(names);
  return refuse(
    'DEAD_HEAT',
    `${level} are level across the ${line.toLowerCase()} line. Settle that dead heat first.`,
  );
}

export const PreviewCopy = command(
  'ORGANIZER',
  ofSeason,
  ({ log }, input: Schema.SeasonCopyPreviewInput, caller) =>
    log.trial(caller.leagueId, caller, async (unit) => {
      const next = await planCopy(unit, input);
      if (!next.ok) return next;
      const stages = [];
      for (const { fromId, setUp, playerIds } of next.value.copies) {
        const { entrants } = await loadStage(unit, fromId);
        const staying = new Set(playerIds);
        const placed = setUp.qualification ? [] : [...entrants.filter(isSeated).keys()];
        stages.push({
          fromId,
          entrantCount: playerIds.length,
          joiningIds: playerIds.filter((id) => !isSeated(entrants.get(id))),
          leavingIds: placed.filter((id) => !staying.has(id)),
        });
      }
      return ok({ stages, deadHeats: next.value.deadHeats.map((heat) => ({ ...heat, playoffId: null })) });
    }),
);
