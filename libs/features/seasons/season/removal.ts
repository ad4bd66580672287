import { sql } from '@throwdown/database';
import type { Unit } from '@throwdown/event-log';
import { ok, refuse, type Result } from '@throwdown/kernel';
import type { Actor } from '@throwdown/runtime';
import { seasonCommand, type SeasonId } from '../finders';
import { act, loadSeasonStages } from '../stage/run-stage';
import { type Season, seasons } from './season';

const STARTED = refuse(
  'SEASON_STARTED',
  'This season has started, so its results stay on record. Hide it instead.',
);

export const DeleteSeason = seasonCommand(async (unit, { seasonId }: SeasonId, _, { accountId }) => {
  const stages = await loadSeasonStages(unit, seasonId);
  if (stages.some(({ status }) => status !== 'DRAFT')) return STARTED;
  // Last first, since a stage can be filled from an earlier one.
  for (const { id } of stages.toReversed()) {
    const deleted = await act(unit, id, { type: 'Delete' });
    if (!deleted.ok) return deleted;
  }
  await unit.query(sql`delete from squads where season_id = ${seasonId}`);
  await unit.query(sql`delete from stages where season_id = ${seasonId}`);
  await unit.query(sql`delete from seasons where id = ${seasonId}`);
  await unit.emit(seasons, seasonId, [{ type: 'SeasonDeleted', data: { seasonId, byAccountId: accountId } }]);
  return ok({ leagueId: unit.leagueId });
});

const settingHidden =
  (hidden: boolean) =>
  async (
    unit: Unit,
    { seasonId }: SeasonId,
    season: Season,
    { accountId }: Actor,
  ): Promise<Result<SeasonId>> => {
    if (season.hidden !== hidden)
      await unit.emit(seasons, seasonId, [
        { type: hidden ? 'SeasonHidden' : 'SeasonUnhidden', data: { seasonId, byAccountId: accountId } },
      ]);
    return ok({ seasonId });
  };

export const HideSeason = seasonCommand(settingHidden(true));
export const UnhideSeason = seasonCommand(settingHidden(false));
