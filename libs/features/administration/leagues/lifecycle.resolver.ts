import { implement, mapPage } from '@throwdown/graphql';
import { readRankedPage } from '../paging';
import * as commands from './league-commands';
import { type LeagueRecord, LeagueRecordPage, LeagueRecords } from './records';

declare module '@throwdown/graphql' {
  interface Models {
    LeagueRecord: LeagueRecord;
  }
}

export const lifecycleResolvers = implement('lifecycle.graphql', import.meta.url, {
  Administration: {
    leagues: (_, args, { query }) => query(LeagueRecordPage, { ...args, page: readRankedPage(args) }),
  },
  Viewer: {
    async deletedLeagues({ id }, args, { query }) {
      const page = await query(LeagueRecordPage, {
        organizerId: id,
        state: 'DELETED',
        page: readRankedPage(args),
      });
      return mapPage(page, (league) => ({
        ...league,
        purgeAt: league.purgeAt as Date,
        deletedByAdministrator: league.deletedBySite,
      }));
    },
  },
  LeagueRecord: { __load: LeagueRecords },
  Mutation: {
    leagueArchive: commands.ArchiveLeague,
    leagueReopen: commands.ReopenLeague,
    leagueDelete: commands.DeleteLeague,
    leagueRestore: commands.RestoreLeague,
    leagueHide: commands.HideLeague,
    leagueUnhide: commands.UnhideLeague,
    leagueVisit: commands.VisitLeague,
  },
});
