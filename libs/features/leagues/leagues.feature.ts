import type { Feature } from '@throwdown/runtime';
import * as callers from './callers';
import { leagueEvents } from './events';
import * as leagueCommands from './league-commands';
import * as leagues from './leagues';
import { LeaguesResolver } from './leagues.resolver';
import { leaguesSchema } from './leagues.schema';
import * as membershipCommands from './membership-commands';
import { MembershipResolver } from './membership.resolver';
import { membershipSchema } from './membership.schema';
import { migrations } from './migrations';
import * as organizers from './organizers';
import * as playerCommands from './player-commands';
import * as players from './players';
import { PlayersResolver } from './players.resolver';
import { playersSchema } from './players.schema';

export const leaguesFeature: Feature = {
  name: 'leagues',
  migrations,
  events: leagueEvents,
  operations: [leagueCommands, playerCommands, membershipCommands, leagues, players, organizers, callers],
  typeDefs: [leaguesSchema, playersSchema, membershipSchema],
  resolvers: [LeaguesResolver, PlayersResolver, MembershipResolver],
  entities: { League: leagues.Leagues, Player: players.Players },
};
