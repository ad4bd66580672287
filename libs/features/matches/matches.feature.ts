import { unchecked } from '@throwdown/graphql';
import { matchEvents } from '@throwdown/kernel';
import { beforeMerge, whenErased, whereNamesStand } from '@throwdown/leagues';
import type { Feature } from '@throwdown/runtime';
import * as challengeCommands from './challenges/challenge-commands';
import { ChallengesResolver } from './challenges.resolver';
import * as deadlines from './deadlines/deadlines';
import { GridResolver } from './grid.resolver';
import { checkMerge, forget, prose } from './identity';
import { matchListProjection } from './lists/list.projection';
import * as lists from './lists/lists';
import { LeagueMatchesResolver, PlayerMatchesResolver, ViewerMatchesResolver } from './lists.resolver';
import { MatchResolver } from './match.resolver';
import * as matches from './matches';
import { migrations } from './migrations';
import { offerEvents } from './offer';
import * as offerCommands from './offer-commands';
import * as offers from './offers';
import { LeagueOffersResolver, OffersResolver, ViewerOffersResolver } from './offers.resolver';
import * as officiatingCommands from './officiating/officiating-commands';
import { OfficiatingResolver } from './officiating.resolver';
import * as playCommands from './play/play-commands';
import { PlayResolver } from './play.resolver';
import * as reasons from './officiating/reasons';
import * as seating from './seating';
import * as start from './play/start';
import * as statistics from './lists/statistics';
import { StatisticsResolver } from './statistics.resolver';
import { forgetOldUptimes, heartbeat } from './deadlines/uptime';
import * as wordList from './word-list';
import * as wordListCommands from './word-list-commands';
import { WordListResolver } from './word-list.resolver';

export const matchesFeature: Feature = {
  name: 'matches',
  migrations,
  events: { ...matchEvents, ...offerEvents, ...wordList.wordListEvents },
  operations: [
    start,
    playCommands,
    officiatingCommands,
    deadlines,
    matches,
    lists,
    reasons,
    seating,
    challengeCommands,
    offerCommands,
    offers,
    wordList,
    wordListCommands,
    statistics,
  ],
  graphql: [
    unchecked('terms.graphql', import.meta.url),
    unchecked('match.graphql', import.meta.url),
    unchecked('grid.graphql', import.meta.url),
    unchecked('challenges.graphql', import.meta.url),
    unchecked('play.graphql', import.meta.url),
    unchecked('officiating.graphql', import.meta.url),
    unchecked('match-lists.graphql', import.meta.url),
    unchecked('offers.graphql', import.meta.url),
    unchecked('word-list.graphql', import.meta.url),
    unchecked('statistics.graphql', import.meta.url),
  ],
  resolvers: [
    MatchResolver,
    GridResolver,
    PlayResolver,
    OfficiatingResolver,
    LeagueMatchesResolver,
    PlayerMatchesResolver,
    ViewerMatchesResolver,
    ChallengesResolver,
    OffersResolver,
    LeagueOffersResolver,
    ViewerOffersResolver,
    WordListResolver,
    StatisticsResolver,
  ],
  entities: { Match: matches.Matches, MatchOffer: offers.Offers },
  listeners: [
    whenErased.on(forget),
    beforeMerge.on(checkMerge),
    ...prose.map((each) => whereNamesStand.on(each)),
  ],
  projections: [matchListProjection, offers.openOffersProjection],
  alarms: [deadlines.deadlineAlarm, offerCommands.offerAlarm],
  apiChores: (platform) => [heartbeat(platform)],
  workerChores: (platform) => [forgetOldUptimes(platform)],
};
