import { implement, pageOf, readPage } from '@throwdown/graphql';
import {
  AddPastSeason,
  DeletePastSeason,
  LeaguePastSeasons,
  type PastSeason,
  PastSeasons,
} from './past-seasons';

declare module '@throwdown/graphql' {
  interface Models {
    PastSeason: PastSeason;
  }
}

export const pastSeasonsResolvers = implement('past-seasons.graphql', import.meta.url, {
  League: {
    pastSeasons: async ({ id }, args, { load }) =>
      pageOf(await load(LeaguePastSeasons, id), readPage(args, 'number', 'string', 'string'), (season) => [
        -season.year,
        season.name,
        season.id,
      ]),
  },
  PastSeason: { __load: PastSeasons },
  Mutation: { pastSeasonAdd: AddPastSeason, pastSeasonDelete: DeletePastSeason },
});
