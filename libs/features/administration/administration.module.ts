import { Module } from '@nestjs/common';
import { beforeFounding, whenErased } from '@throwdown/leagues';
import { noticeKinds } from '@throwdown/notifications';
import { type Feature, handlersIn } from '@throwdown/runtime';
import * as acts from './acts';
import * as leagueCommands from './leagues/league-commands';
import { lifecycleResolvers } from './leagues/lifecycle.resolver';
import { purgeChore } from './leagues/purge';
import * as leagueRecords from './leagues/records';
import { migrations } from './migrations';
import { administratorActed, reportReceived } from './notices';
import * as accountCommands from './people/account-commands';
import * as administrators from './people/administrators';
import { peopleResolvers } from './people/people.resolver';
import * as accountRecords from './people/records';
import * as reportCommands from './reports/report-commands';
import * as reports from './reports/reports';
import { reportResolvers } from './reports/reports.resolver';
import * as health from './site/health';
import * as settings from './site/settings';
import { siteResolvers } from './site/site.resolver';
import { tables } from './table-uses';

@Module({
  providers: [
    ...handlersIn(leagueCommands, accountCommands, administrators, reportCommands, settings),
    ...handlersIn(acts, leagueRecords, accountRecords, reports, health),
  ],
})
class AdministrationModule {}

/** The site's administrators, and the end of a league's life: archiving, deleting and purging it. */
export const administrationFeature: Feature = {
  name: 'administration',
  module: AdministrationModule,
  migrations,
  tables,
  graphql: [siteResolvers, lifecycleResolvers, peopleResolvers, reportResolvers],
  listeners: [
    beforeFounding.on(settings.checkFounder),
    whenErased.on(reports.forgetReports),
    noticeKinds.on(administratorActed),
    noticeKinds.on(reportReceived),
  ],
  workerChores: (platform) => [purgeChore(platform)],
};
