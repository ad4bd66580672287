import { implement } from '@throwdown/graphql';
import { LastLogged, latest } from './last-logged';
import { leagueLink } from './links';

export const leagueNodeResolvers = implement('league-nodes.graphql', import.meta.url, {
  League: {
    url: ({ id }, _, context) => leagueLink(context, id),
    updatedAt: async ({ leagueId, updatedAt }, _, { load }) =>
      latest(updatedAt, await load(LastLogged, { leagueId })),
  },
  Player: {
    url: ({ id, leagueId }, _, context) => leagueLink(context, leagueId, `/players/${id}`),
    updatedAt: ({ createdAt, updatedAt }) => latest(createdAt, updatedAt),
  },
});
