import {
  type Connection,
  type Context,
  implement,
  type PageArgs,
  pageOf,
  readPage,
  sortedBy,
} from '@throwdown/graphql';
import { hallOfFame } from './hall-of-fame';
import { type Honour, honoursOfSeason, LeagueHonours } from './honours';

declare module '@throwdown/graphql' {
  interface Models {
    Honour: Honour;
  }
}

async function honoursIn(leagueId: string, context: Context): Promise<readonly Honour[]> {
  // A correction's answer shows the honours that it has led to.
  await context.catchUp();
  return context.load(LeagueHonours, leagueId);
}

function latestFirst(honours: readonly Honour[], args: PageArgs): Connection<Honour> {
  const page = readPage(args, 'number', 'number', 'string', 'number', 'string');
  const keyOf = (own: Honour): (number | string)[] => [
    -own.year,
    -own.closedAt,
    own.contestId,
    own.place,
    own.playerId,
  ];
  return pageOf(sortedBy(honours, keyOf), page, keyOf);
}

export const honoursResolvers = implement('honours.graphql', import.meta.url, {
  League: {
    async hallOfFame({ id }, args, context) {
      const page = readPage(args, 'number', 'string');
      return pageOf(hallOfFame(await honoursIn(id, context)), page, ({ rank, playerId }) => [rank, playerId]);
    },
    async honours({ id }, args, context) {
      const wanted = (await honoursIn(id, context)).filter(({ place }) => place === (args.place ?? place));
      return latestFirst(wanted, args);
    },
  },
  Player: {
    async honours({ id, leagueId }, args, context) {
      const own = (await honoursIn(leagueId, context)).filter(({ playerId }) => playerId === id);
      return latestFirst(own, args);
    },
  },
  Season: {
    async podium(season, _, context) {
      await context.catchUp();
      return honoursOfSeason(context.load, season);
    },
  },
});
