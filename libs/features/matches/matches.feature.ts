import { matchEvents } from '@throwdown/kernel';
import type { Feature } from '@throwdown/runtime';
import * as challengeCommands from './challenges/challenge-commands';
import { ChallengesResolver } from './challenges.resolver';
import { challengesSchema } from './challenges.schema';
import * as deadlines from './deadlines/deadlines';
import { GridResolver } from './grid.resolver';
import { gridSchema } from './grid.schema';
import { checkMerge, forget } from './identity';
import { matchListProjection } from './lists/list.projection';
import * as lists from './lists/lists';
import { LeagueMatchesResolver, PlayerMatchesResolver, ViewerMatchesResolver } from './lists.resolver';
import { listsSchema } from './lists.schema';
import { MatchResolver } from './match.resolver';
import { matchSchema } from './match.schema';
import * as matches from './matches';
import { migrations } from './migrations';
import { offerEvents } from './offer';
import * as offerCommands from './offer-commands';
import * as offers from './offers';
import { LeagueOffersResolver, OffersResolver, ViewerOffersResolver } from './offers.resolver';
import { offersSchema } from './offers.schema';
import * as officiatingCommands from './officiating/officiating-commands';
import { OfficiatingResolver } from './officiating.resolver';
import { officiatingSchema } from './officiating.schema';
import * as playCommands from './play/play-commands';
import { PlayResolver } from './play.resolver';
import { playSchema } from './play.schema';
import * as reasons from './officiating/reasons';
import * as seating from './seating';
import * as start from './play/start';
import * as statistics from './lists/statistics';
import { StatisticsResolver } from './statistics.resolver';
import { statisticsSchema } from './statistics.schema';
import { termsSchema } from './terms.schema';
import { forgetOldUptimes, heartbeat } from './deadlines/uptime';
import * as wordList from './word-list';
import * as wordListCommands from './word-list-commands';
import { WordListResolver } from './word-list.resolver';
import { wordListSchema } from './word-list.schema';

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
  typeDefs: [
    termsSchema,
    matchSchema,
    gridSchema,
    challengesSchema,
    playSchema,
    officiatingSchema,
    listsSchema,
    offersSchema,
    wordListSchema,
    statisticsSchema,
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
  forget,
  checkMerge,
  projections: [matchListProjection, offers.openOffersProjection],
  alarms: [deadlines.deadlineAlarm, offerCommands.offerAlarm],
  apiChores: (platform) => [heartbeat(platform)],
  workerChores: (platform) => [forgetOldUptimes(platform)],
};
