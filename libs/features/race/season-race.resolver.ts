import type { SeasonResult, SeasonRunner } from '@throwdown/competition';
import { tablesTopic } from '@throwdown/consumers';
import { type Context, implement, pageOf, readPage } from '@throwdown/graphql';
import { Seasons, type SeasonView } from '@throwdown/seasons';
import { SeasonCourses } from './queries';
import { methodOf, QUIET_MS, runnerIn } from './results';

interface SeasonRace {
  readonly unreadyStageId: string | undefined;
  /** Null if it cannot be played out. */
  readonly result: SeasonResult | null;
}

declare module '@throwdown/graphql' {
  interface Models {
    SeasonRace: SeasonRace;
    SeasonContender: SeasonRunner;
  }
}

/** Null until one of its stages starts. */
async function raceOf({ id, leagueId }: SeasonView, context: Context): Promise<SeasonRace | null> {
  await context.catchUp();
  const course = await context.load(SeasonCourses, { id, leagueId, seasonId: id });
  return course ? { unreadyStageId: course.unreadyStageId, result: await course.result() } : null;
}

export const seasonRaceResolvers = implement('season-race.graphql', import.meta.url, {
  Season: {
    race: (season, _, context) => raceOf(season, context),
  },
  SeasonStanding: {
    async chances({ tableId, playerId }, _, context) {
      const season = await context.load(Seasons, tableId);
      const race = season && (await raceOf(season, context));
      return runnerIn(race?.result, playerId)?.chances;
    },
  },
  SeasonRace: {
    method: ({ unreadyStageId, result }) => (unreadyStageId ? 'STAGE_NOT_READY' : methodOf(result)),
    runs: ({ result }) => result?.runs,
    contenders({ result }, args) {
      const contenders = (result?.runners ?? []).map((runner, place) => ({ ...runner, place }));
      return pageOf(contenders, readPage(args, 'number'), ({ place }) => [place]);
    },
    contender: ({ result }, { playerId }) => runnerIn(result, playerId),
  },
  Subscription: {
    async seasonRaceUpdated(_, { seasonId }, context) {
      const { leagueId } = await context.require(Seasons, seasonId, 'season');
      let sent: SeasonRace | undefined;
      const read = async (): Promise<SeasonRace | undefined> => {
        const race = await raceOf(await context.require(Seasons, seasonId, 'season'), context);
        if (!race || (race.result === sent?.result && race.unreadyStageId === sent.unreadyStageId))
          return undefined;
        return (sent = race);
      };
      return context.live([tablesTopic(leagueId)], read, QUIET_MS);
    },
  },
});
