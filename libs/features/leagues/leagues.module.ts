import { Module } from '@nestjs/common';
import { whenGuestSignsIn } from '@throwdown/accounts';
import { type Feature, handlersIn } from '@throwdown/runtime';
import * as callers from './members/callers';
import * as claimCommands from './claims/claim-commands';
import * as walkIns from './members/walk-ins';
import { leagueEvents } from './events';
import * as erase from './identity/erase';
import { adoptGuest } from './identity/guests';
import { identityResolvers } from './identity/identity.resolver';
import * as mentions from './identity/mentions';
import * as merge from './identity/merge';
import * as invitations from './members/invitations';
import * as leagueCommands from './league-commands';
import * as leagues from './leagues';
import { leaguesResolvers } from './leagues.resolver';
import * as membershipCommands from './members/membership-commands';
import { membershipResolvers } from './members/membership.resolver';
import { whereNamesStand } from './hooks';
import { migrations } from './migrations';
import * as lastLogged from './nodes/last-logged';
import { leagueNodeResolvers } from './nodes/league-nodes.resolver';
import * as revision from './nodes/revision';
import { tables } from './table-uses';
import * as authors from './members/authors';
import * as organizers from './members/organizers';
import * as playerCommands from './player-commands';
import * as players from './players';
import { playersResolvers } from './players.resolver';
import * as bans from './members/bans';
import * as joining from './members/joining';
import { moderationResolvers } from './members/moderation.resolver';
import * as removal from './members/removal';
import * as scorekeepers from './members/scorekeepers';
import * as keys from './privacy/keys';
import { privacyResolvers } from './privacy/privacy.resolver';
import * as visits from './privacy/visits';
import { mayRead } from './privacy/read-rule';

@Module({
  providers: [
    ...handlersIn(leagueCommands, playerCommands, membershipCommands, merge, erase, mentions),
    ...handlersIn(joining, removal, bans, scorekeepers, keys, visits, claimCommands, walkIns),
    ...handlersIn(leagues, players, organizers, authors, invitations, callers, lastLogged, revision),
  ],
})
class LeaguesModule {}

export const leaguesFeature: Feature = {
  name: 'leagues',
  module: LeaguesModule,
  migrations,
  tables,
  events: leagueEvents,
  mayRead,
  identify: keys.keyCaller,
  graphql: [
    leaguesResolvers,
    playersResolvers,
    leagueNodeResolvers,
    membershipResolvers,
    moderationResolvers,
    privacyResolvers,
    identityResolvers,
  ],
  listeners: [whenGuestSignsIn.on(adoptGuest), whereNamesStand.on(authors.formerAuthorNames)],
};
