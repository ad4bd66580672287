import { unchecked } from '@throwdown/graphql';
import type { Reactor } from '@throwdown/consumers';
import type { MatchEvent } from '@throwdown/kernel';
import { beforeMerge, whenErased, whereNamesStand } from '@throwdown/leagues';
import { Matches } from '@throwdown/matches';
import type { Feature, Platform } from '@throwdown/runtime';
import { talkTopics } from './acting';
import * as briefing from './pledges/briefing';
import * as conduct from './pledges/conduct';
import { checkMerge, forget, prose } from './identity';
import * as messageCommands from './messages/message-commands';
import * as messages from './messages/messages';
import { LeagueTalkResolver, MessageResolver } from './messages.resolver';
import { migrations } from './migrations';
import * as moderation from './messages/moderation';
import { TalkMutationsResolver } from './mutations.resolver';
import * as seats from './teams/seats';
import { MatchTalkResolver, TalkResolver } from './talk.resolver';
import * as teamCommands from './teams/team-commands';
import { TeamResolver, TeamRoundResolver } from './team.resolver';
import * as teams from './teams/teams';
import * as wordCommands from './pledges/pledge-commands';

/** Listening to the match itself would make every subscriber read their messages again at each throw. */
const revealReactor: Reactor<Platform, MatchEvent> = {
  name: 'talk',
  handles: ['RoundClosed', 'PlayerConceded', 'PlayerForfeited', 'MatchEnded', 'MatchVoided'],
  async react({ signals }, events) {
    for (const matchId of new Set(events.map(({ streamId }) => streamId)))
      signals.send(talkTopics.everyone(matchId));
  },
};

/** Nothing here is an event: the log is public and permanent, and talk is neither. */
export const alliancesFeature: Feature = {
  // Players say "team". So do the released names, which stay: this key of the migrations, the tables,
  // the GraphQL types, and the reactor's "talk".
  name: 'teams',
  migrations,
  operations: [
    teams,
    teamCommands,
    conduct,
    wordCommands,
    messages,
    messageCommands,
    moderation,
    seats,
    briefing,
  ],
  graphql: [unchecked('talk.graphql', import.meta.url), unchecked('talk-mutations.graphql', import.meta.url)],
  resolvers: [
    MatchTalkResolver,
    TalkResolver,
    TeamResolver,
    TeamRoundResolver,
    MessageResolver,
    LeagueTalkResolver,
    TalkMutationsResolver,
  ],
  entities: { Talk: Matches, Team: teams.Rosters, Message: messages.Messages },
  listeners: [
    whenErased.on(forget),
    beforeMerge.on(checkMerge),
    ...prose.map((each) => whereNamesStand.on(each)),
  ],
  reactors: [revealReactor],
};
