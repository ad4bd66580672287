import { implement } from '@throwdown/graphql';
import { readRankedPage } from '../paging';
import { ResetPlayerName, SendReport, SettleReport } from './report-commands';
import { type Report, ReportPage } from './reports';

declare module '@throwdown/graphql' {
  interface Models {
    Report: Report;
  }
}

export const reportResolvers = implement('reports.graphql', import.meta.url, {
  Administration: {
    reports: (_, args, { query }) => query(ReportPage, { settled: args.settled, page: readRankedPage(args) }),
  },
  Mutation: {
    reportSend: SendReport,
    reportSettle: SettleReport,
    playerNameReset: ResetPlayerName,
  },
});
