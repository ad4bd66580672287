import { administers } from '@throwdown/access';
import { implement } from '@throwdown/graphql';
import { ActPage } from '../acts';
import { readRankedPage } from '../paging';
import { Health } from './health';
import { MayFound, TheSite, UpdateSite } from './settings';

declare module '@throwdown/graphql' {
  interface Models {
    Administration: object;
  }
}

export const siteResolvers = implement('site.graphql', import.meta.url, {
  Query: {
    site: (_, __, { query }) => query(TheSite, null),
    // The one guard of every read that is for administrators: nothing else leads to their types.
    administration: async (_, __, { caller }) => (administers(await caller()) ? {} : null),
  },
  Viewer: {
    mayFoundLeagues: ({ id }, _, { query }) => query(MayFound, id),
  },
  Administration: {
    health: (_, __, { query }) => query(Health, null),
    acts: (_, args, { query }) => query(ActPage, readRankedPage(args)),
  },
  Mutation: {
    siteUpdate: UpdateSite,
  },
});
