import { Module } from '@nestjs/common';
import { type Feature, handlersIn } from '@throwdown/runtime';
import { reportNoticeKinds, reportNotices } from './notices';
import { reportEvents } from './report';
import * as commands from './report-commands';
import * as reports from './reports';
import { resultReportsResolvers } from './result-reports.resolver';

@Module({ providers: handlersIn(commands, reports) })
class ResultReportsModule {}

/** Results of games with real hands, as their players report them. */
export const resultReportsFeature: Feature = {
  name: 'result-reports',
  module: ResultReportsModule,
  migrations: reports.migrations,
  events: reportEvents,
  graphql: [resultReportsResolvers],
  projections: [reports.disputesProjection],
  listeners: reportNoticeKinds,
  reactors: [reportNotices],
  alarms: [commands.reportAlarm],
};
