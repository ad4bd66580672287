import { Module } from '@nestjs/common';
import { proseIn, whereNamesStand } from '@throwdown/leagues';
import { noticeKinds } from '@throwdown/notifications';
import { type Feature, handlersIn } from '@throwdown/runtime';
import * as commands from './announcement-commands';
import { announced } from './announcement-notice';
import * as announcements from './announcements';
import { noticeboardEvents } from './events';
import * as formerRules from './former-rules';
import * as logo from './logo';
import { LogoController } from './logo.controller';
import { migrations } from './migrations';
import { noticeboardResolvers } from './noticeboard.resolver';
import * as rules from './rules';
import { tables } from './table-uses';

@Module({
  providers: handlersIn(announcements, commands, rules, formerRules, logo),
  controllers: [LogoController],
})
class NoticeboardModule {}

/** A league's own pages: announcements, rules and a logo. */
export const noticeboardFeature: Feature = {
  name: 'noticeboard',
  module: NoticeboardModule,
  migrations,
  tables,
  events: noticeboardEvents,
  graphql: [noticeboardResolvers],
  listeners: [
    noticeKinds.on(announced),
    whereNamesStand.on(proseIn('ANNOUNCEMENT_TITLE', { table: 'announcements', key: 'id', column: 'title' })),
    whereNamesStand.on(proseIn('ANNOUNCEMENT', { table: 'announcements', key: 'id', column: 'text' })),
    whereNamesStand.on(proseIn('LEAGUE_RULES', { table: 'league_rules', key: 'league_id', column: 'text' })),
    whereNamesStand.on(proseIn('FORMER_RULES', { table: 'former_rules', key: 'id', column: 'text' })),
  ],
};
