import type { Caller } from '@throwdown/access';
import { NO_SUCH_STAGE, type Stage, stages } from '@throwdown/competition';
import type { Unit, Written } from '@throwdown/event-log';
import type { Result } from '@throwdown/kernel';
import { NOT_ORGANIZER, organizes, type Platform } from '@throwdown/runtime';
import { NO_SUCH_SEASON, SEASON_CLOSED, type Season, seasons } from './season/season';

/** Runs an organizer's unit of work on a season. */
export async function withSeason<Value extends object>(
  { log }: Platform,
  seasonId: string,
  caller: Caller,
  work: (unit: Unit, season: Season) => Promise<Result<Value>>,
): Promise<Written<Value>> {
  const leagueId = await log.leagueOf(seasons, seasonId);
  if (leagueId === null) return NO_SUCH_SEASON;
  if (!organizes(caller, leagueId)) return NOT_ORGANIZER;
  return log.append(leagueId, caller, async (unit) => {
    const season = await unit.load(seasons, seasonId);
    return season ? work(unit, season) : NO_SUCH_SEASON;
  });
}

/** Runs a unit of work on a stage of an open season, for an organizer or for the player `selfId`. */
export async function withStage(
  { log }: Platform,
  { stageId, selfId }: { readonly stageId: string; readonly selfId?: string },
  caller: Caller,
  work: (unit: Unit, stage: Stage) => Promise<Result<object>>,
): Promise<Written> {
  const leagueId = await log.leagueOf(stages, stageId);
  if (leagueId === null) return NO_SUCH_STAGE;
  const forThemselves = selfId !== undefined && caller.players.get(leagueId) === selfId;
  if (!forThemselves && !organizes(caller, leagueId)) return NOT_ORGANIZER;
  return log.append(leagueId, caller, async (unit) => {
    const stage = await unit.load(stages, stageId);
    if (!stage) return NO_SUCH_STAGE;
    return (await isClosed(unit, stage.seasonId)) ? SEASON_CLOSED : work(unit, stage);
  });
}

export async function isClosed(unit: Unit, seasonId: string): Promise<boolean> {
  return (await unit.load(seasons, seasonId))?.closedAt != null;
}
