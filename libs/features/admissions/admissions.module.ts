import { Module } from '@nestjs/common';
import { sql } from '@throwdown/database';
import { whenErased } from '@throwdown/leagues';
import { noticeKinds } from '@throwdown/notifications';
import { type Feature, handlersIn } from '@throwdown/runtime';
import { admissionsResolvers } from './admissions.resolver';
import { migrations } from './migrations';
import { joinAnswered, joinRequested } from './notices';
import * as commands from './request-commands';
import * as requests from './requests';
import * as walkIn from './walk-in';
import { tables } from './table-uses';

@Module({ providers: handlersIn(commands, requests, walkIn) })
class AdmissionsModule {}

/** Walk-ins, requests to join a league, and organizers' answers to them. */
export const admissionsFeature: Feature = {
  name: 'admissions',
  module: AdmissionsModule,
  migrations,
  tables,
  graphql: [admissionsResolvers],
  listeners: [
    noticeKinds.on(joinRequested),
    noticeKinds.on(joinAnswered),
    whenErased.on(async (unit, { accountId }) => {
      await unit.query(
        sql`delete from join_requests where league_id = ${unit.leagueId} and account_id = ${accountId}`,
      );
    }),
  ],
};
