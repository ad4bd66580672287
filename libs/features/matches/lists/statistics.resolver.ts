import { games } from '@throwdown/games';
import { implement, pageOf, readPage } from '@throwdown/graphql';
import { habitsOf } from './habits';
import { HeadToHeads, ThrowHistories } from './statistics';

export const statisticsResolvers = implement('statistics.graphql', import.meta.url, {
  Player: {
    async headToHead({ id, leagueId }, args, { load }) {
      const page = readPage(args, 'number', 'string');
      const all = await load(HeadToHeads, { leagueId, playerId: id, game: args.game ?? null });
      const wanted = all.filter(({ opponentId }) => opponentId === (args.opponentId ?? opponentId));
      return pageOf(wanted, page, ({ played, opponentId }) => [-played, opponentId]);
    },
    async habits({ id, leagueId }, { game }, { load }) {
      const duel = games[game].players.max === 2;
      return habitsOf(games[game], await load(ThrowHistories, { leagueId, playerId: id, game, duel }));
    },
  },
});
