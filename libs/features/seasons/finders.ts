import { NO_SUCH_FIXTURE, NO_SUCH_STAGE, parseFixtureId, type Stage, stages } from '@throwdown/competition';
import type { Unit, Written } from '@throwdown/event-log';
import type { Result } from '@throwdown/kernel';
import {
  type Actor,
  command,
  type LeagueFinder,
  type Platform,
  type WritingCommand,
} from '@throwdown/runtime';
import { NO_SUCH_SEASON, SEASON_CLOSED, type Season, seasons } from './season/season';

export interface SeasonId {
  readonly seasonId: string;
}

export interface StageId {
  readonly stageId: string;
}

export const ofSeason: LeagueFinder<SeasonId> = {
  missing: NO_SUCH_SEASON,
  find: ({ log }, { seasonId }) => log.leagueOf(seasons, seasonId),
};

export const ofStage: LeagueFinder<StageId> = {
  missing: NO_SUCH_STAGE,
  find: ({ log }, { stageId }) => log.leagueOf(stages, stageId),
};

export const ofEntrant: LeagueFinder<StageId & { readonly playerId: string }> = {
  missing: NO_SUCH_STAGE,
  async find({ log }, { stageId, playerId }) {
    const leagueId = await log.leagueOf(stages, stageId);
    return leagueId && { leagueId, ownerId: playerId };
  },
};

export const ofFixture: LeagueFinder<{ readonly fixtureId: string }> = {
  missing: NO_SUCH_FIXTURE,
  find: ({ log }, { fixtureId }) => log.leagueOf(stages, parseFixtureId(fixtureId).stageId),
};

/** An organizer's command that is one unit of work on a season. */
export function seasonCommand<Input extends SeasonId, Value extends object>(
  work: (unit: Unit, input: Input, season: Season, caller: Actor) => Promise<Result<Value>>,
): WritingCommand<Input, Value> {
  return command('ORGANIZER', ofSeason, ({ log }, input: Input, caller) =>
    log.append(caller.leagueId, caller, async (unit) => {
      const season = await unit.load(seasons, input.seasonId);
      return season ? work(unit, input, season, caller) : NO_SUCH_SEASON;
    }),
  );
}

type StageWork<Input, Value> = (
  unit: Unit,
  input: Input,
  stage: Stage,
  caller: Actor,
) => Promise<Result<Value>>;

/** An organizer's command that is one unit of work on a stage of an open season. */
export function stageCommand<Input extends StageId, Value extends object>(
  work: StageWork<Input, Value>,
): WritingCommand<Input, Value> {
  return command('ORGANIZER', ofStage, onStage(work));
}

/** Makes a command's handler of a unit of work on a stage of an open season. The input names it or one of its fixtures. */
export function onStage<Input extends StageId | { readonly fixtureId: string }, Value extends object>(
  work: StageWork<Input, Value>,
): (platform: Platform, input: Input, caller: Actor) => Promise<Written<Value>> {
  return ({ log }, input, caller) =>
    log.append(caller.leagueId, caller, async (unit) => {
      const { stageId } = 'stageId' in input ? input : parseFixtureId(input.fixtureId);
      const stage = await unit.load(stages, stageId);
      if (!stage) return NO_SUCH_STAGE;
      return (await isClosed(unit, stage.seasonId)) ? SEASON_CLOSED : work(unit, input, stage, caller);
    });
}

export async function isClosed(unit: Unit, seasonId: string): Promise<boolean> {
  return (await unit.load(seasons, seasonId))?.closedAt != null;
}
