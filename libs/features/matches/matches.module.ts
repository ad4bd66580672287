import { Module } from '@nestjs/common';
import { matchEvents } from '@throwdown/kernel';
import { beforeMerge, whenErased, whereNamesStand } from '@throwdown/leagues';
import { noticeKinds } from '@throwdown/notifications';
import { type Feature, handlersIn } from '@throwdown/runtime';
import * as challengeCommands from './challenges/challenge-commands';
import { challengesResolvers } from './challenges/challenges.resolver';
import * as deadlines from './deadlines/deadlines';
import { forgetOldUptimes, heartbeat } from './deadlines/uptime';
import { gridResolvers } from './grid/grid.resolver';
import { checkMerge, forget, prose } from './identity';
import { matchListProjection } from './lists/list.projection';
import * as lists from './lists/lists';
import { listsResolvers } from './lists/lists.resolver';
import * as sifted from './lists/sifted';
import * as statistics from './lists/statistics';
import { statisticsResolvers } from './lists/statistics.resolver';
import { matchResolvers, termsResolvers } from './match.resolver';
import * as matches from './matches';
import * as meetingCommands from './meeting/meeting-commands';
import { meetingNoticeReactor, meetingNotices } from './meeting/meeting-notices';
import { meetingResolvers } from './meeting/meeting.resolver';
import { migrations } from './migrations';
import { matchNodeResolvers } from './nodes/match-nodes.resolver';
import { tables } from './table-uses';
import { stalledChore } from './notices/desk';
import * as presence from './notices/presence';
import { matchNoticeKinds, matchNotices } from './notices/reactor';
import * as authority from './officiating/authority';
import * as officiatingCommands from './officiating/officiating-commands';
import { officiatingResolvers } from './officiating/officiating.resolver';
import * as reasons from './officiating/reasons';
import * as playCommands from './play/play-commands';
import { playResolvers } from './play/play.resolver';
import * as start from './play/start';
import * as seating from './seating';
import * as titles from './titles';

@Module({
  providers: [
    ...handlersIn(start, playCommands, meetingCommands, challengeCommands, officiatingCommands, deadlines),
    ...handlersIn(matches, titles, seating, authority, reasons, lists, sifted, statistics, presence),
  ],
})
class MatchesModule {}

export const matchesFeature: Feature = {
  name: 'matches',
  module: MatchesModule,
  migrations,
  tables,
  events: matchEvents,
  graphql: [
    termsResolvers,
    matchResolvers,
    gridResolvers,
    matchNodeResolvers,
    challengesResolvers,
    playResolvers,
    meetingResolvers,
    officiatingResolvers,
    listsResolvers,
    statisticsResolvers,
    presence.presenceResolvers,
  ],
  listeners: [
    ...meetingNotices.map((each) => noticeKinds.on(each)),
    whenErased.on(forget),
    beforeMerge.on(checkMerge),
    ...prose.map((each) => whereNamesStand.on(each)),
    ...matchNoticeKinds,
  ],
  reactors: [matchNotices, meetingNoticeReactor],
  projections: [matchListProjection],
  alarms: [deadlines.deadlineAlarm],
  apiChores: (platform) => [heartbeat(platform)],
  workerChores: (platform) => [forgetOldUptimes(platform), stalledChore(platform)],
};
