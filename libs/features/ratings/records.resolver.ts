import { implement } from '@throwdown/graphql';
import { END_OF_TIME } from './histories';
import { RatedRecords, Streaks } from './records';
import { RatingRevisions } from './tables';

export const recordsResolvers = implement('records.graphql', import.meta.url, {
  League: {
    records: async ({ leagueId }, { game }, { load }) =>
      load(RatedRecords, { leagueId, game, revision: await load(RatingRevisions, leagueId) }),
  },
  Rating: {
    streak: ({ leagueId, playerId, game, asOf }, _, { load }) =>
      load(Streaks, { leagueId, playerId, game, until: asOf ?? END_OF_TIME }),
  },
});
