import { topics } from '@throwdown/event-log';
import { implement, mapPage, pageOf, readPage } from '@throwdown/graphql';
import { Matches, matchStream } from '@throwdown/matches';
import { isOver } from '@throwdown/referee';
import { reportStream } from './report';
import { ConfirmResult, DisputeResult, ReportResult, WithdrawReport } from './report-commands';
import { Disputes, Reports } from './reports';

export const resultReportsResolvers = implement('result-reports.graphql', import.meta.url, {
  Match: {
    selfReport: ({ state }) => state.terms.selfReport,
    async resultReport({ id, state }, _, { load }) {
      const report = state.terms.selfReport && (await load(Reports, id));
      if (!report || !isOver(state) || report.status === 'CONFIRMED') return report;
      return { ...report, status: 'OVERRULED' as const, confirmsAt: null };
    },
  },
  League: {
    async disputedMatches({ id }, args, { load, require }) {
      const page = pageOf(await load(Disputes, id), readPage(args, 'number'), ({ position }) => [position]);
      return mapPage(page, ({ matchId }) => require(Matches, matchId, 'match'));
    },
  },
  Mutation: {
    resultReport: ReportResult,
    resultConfirm: ConfirmResult,
    resultDispute: DisputeResult,
    resultReportWithdraw: WithdrawReport,
  },
  Subscription: {
    async resultReportUpdated(_, { matchId }, { require, live }) {
      await require(Matches, matchId, 'match');
      const streams = [reportStream, matchStream].map(({ type }) => topics.stream(type, matchId));
      return live(streams, () => require(Matches, matchId, 'match'));
    },
  },
});
