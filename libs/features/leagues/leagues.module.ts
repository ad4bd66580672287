import { Module } from '@nestjs/common';
import { whenGuestSignsIn } from '@throwdown/accounts';
import { type Feature, handlersIn } from '@throwdown/runtime';
import * as callers from './members/callers';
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
import { migrations } from './migrations';
import * as organizers from './members/organizers';
import * as playerCommands from './player-commands';
import * as players from './players';
import { playersResolvers } from './players.resolver';

@Module({
  providers: [
    ...handlersIn(leagueCommands, playerCommands, membershipCommands, merge, erase, mentions),
    ...handlersIn(leagues, players, organizers, invitations, callers),
  ],
})
class LeaguesModule {}

export const leaguesFeature: Feature = {
  name: 'leagues',
  module: LeaguesModule,
  migrations,
  events: leagueEvents,
  // Every league is public.
  mayRead: () => true,
  graphql: [leaguesResolvers, playersResolvers, membershipResolvers, identityResolvers],
  listeners: [whenGuestSignsIn.on(adoptGuest)],
};
