import { Module } from '@nestjs/common';
import { whenGuestSignsIn } from '@throwdown/accounts';
import type { Reactor } from '@throwdown/consumers';
import type { MatchEvent } from '@throwdown/kernel';
import { beforeMerge, whenErased, whereNamesStand } from '@throwdown/leagues';
import { noticeKinds } from '@throwdown/notifications';
import { type Feature, handlersIn, type Platform } from '@throwdown/runtime';
import { talkTopics } from './acting';
import * as chat from './chat/chat';
import * as chatCommands from './chat/chat-commands';
import { chatNotice } from './chat/chat-notice';
import { chatResolvers } from './chat/chat.resolver';
import { adoptGuest, checkMerge, forget, prose } from './identity';
import * as messageCommands from './messages/message-commands';
import * as messages from './messages/messages';
import { messagesResolvers } from './messages/messages.resolver';
import * as moderation from './messages/moderation';
import * as mutes from './messages/mutes';
import { messageReported } from './messages/report-notice';
import { migrations } from './migrations';
import { tables } from './table-uses';
import * as betrayals from './pledges/betrayals';
import * as briefing from './pledges/briefing';
import * as conduct from './pledges/conduct';
import * as pledgeCommands from './pledges/pledge-commands';
import { pledgesResolvers } from './pledges/pledges.resolver';
import * as privateTalk from './private-talk';
import { talkResolvers } from './talk.resolver';
import * as seats from './teams/seats';
import * as teamCommands from './teams/team-commands';
import * as teams from './teams/teams';
import { teamsResolvers } from './teams/teams.resolver';

/** Listening to the match itself would make every subscriber read their messages again at each throw. */
const revealReactor: Reactor<Platform, MatchEvent> = {
  name: 'talk',
  handles: ['RoundClosed', 'PlayerConceded', 'PlayerForfeited', 'MatchEnded', 'MatchVoided'],
  async react({ signals }, events) {
    for (const matchId of new Set(events.map(({ streamId }) => streamId)))
      signals.send(talkTopics.everyone(matchId));
  },
};

@Module({
  providers: [
    ...handlersIn(teams, teamCommands, seats, privateTalk),
    ...handlersIn(conduct, betrayals, pledgeCommands, briefing),
    ...handlersIn(messages, messageCommands, moderation, mutes, chat, chatCommands),
  ],
})
class AlliancesModule {}

/** Nothing here is an event: the log is public and permanent, and talk is neither. */
export const alliancesFeature: Feature = {
  // Players say "team". So do the released names, which stay: this key of the migrations, the tables,
  // the GraphQL types, and the reactor's "talk".
  name: 'teams',
  module: AlliancesModule,
  migrations,
  tables,
  graphql: [talkResolvers, teamsResolvers, pledgesResolvers, messagesResolvers, chatResolvers],
  listeners: [
    noticeKinds.on(messageReported),
    noticeKinds.on(chatNotice),
    whenErased.on(forget),
    beforeMerge.on(checkMerge),
    whenGuestSignsIn.on(adoptGuest),
    ...prose.map((each) => whereNamesStand.on(each)),
  ],
  reactors: [revealReactor],
};
