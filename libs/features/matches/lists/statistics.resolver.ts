import { implement, readPage, toConnection } from '@throwdown/graphql';
import { HeadToHeadCounts, HeadToHeadPages, PlayerHabits } from './statistics';

export const statisticsResolvers = implement('statistics.graphql', import.meta.url, {
  Player: {
    async headToHead({ id, leagueId }, args, { load }) {
      const page = readPage(args, 'number', 'string');
      const filter = { leagueId, playerId: id, game: args.game ?? null, opponentId: args.opponentId ?? null };
      const rows = await load(HeadToHeadPages, { ...filter, ...page });
      const total = (): Promise<number> => load(HeadToHeadCounts, filter);
      return toConnection(rows, page, ({ played, opponentId }) => [-played, opponentId], total);
    },
    habits: ({ id, leagueId }, { game }, { load }) => load(PlayerHabits, { leagueId, playerId: id, game }),
  },
});
