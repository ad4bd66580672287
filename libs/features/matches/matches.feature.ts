import { matchEvents } from '@throwdown/kernel';
import type { Feature } from '@throwdown/runtime';
import { challengesSchema } from './challenges.schema';
import * as deadlines from './deadlines';
import { GridResolver } from './grid.resolver';
import { gridSchema } from './grid.schema';
import { matchListProjection } from './list.projection';
import * as lists from './lists';
import { LeagueMatchesResolver, PlayerMatchesResolver, ViewerMatchesResolver } from './lists.resolver';
import { listsSchema } from './lists.schema';
import { MatchResolver } from './match.resolver';
import { matchSchema } from './match.schema';
import * as matches from './matches';
import { migrations } from './migrations';
import * as officiatingCommands from './officiating-commands';
import { OfficiatingResolver } from './officiating.resolver';
import { officiatingSchema } from './officiating.schema';
import * as playCommands from './play-commands';
import { PlayResolver } from './play.resolver';
import { playSchema } from './play.schema';
import * as reasons from './reasons';
import * as seating from './seating';
import * as start from './start';
import { termsSchema } from './terms.schema';
import { forgetOldUptimes, heartbeat } from './uptime';
import { wordListEvents } from './word-list';

export const matchesFeature: Feature = {
  name: 'matches',
  migrations,
  events: { ...matchEvents, ...wordListEvents },
  operations: [start, playCommands, officiatingCommands, deadlines, matches, lists, reasons, seating],
  typeDefs: [
    termsSchema,
    matchSchema,
    gridSchema,
    challengesSchema,
    playSchema,
    officiatingSchema,
    listsSchema,
  ],
  resolvers: [
    MatchResolver,
    GridResolver,
    PlayResolver,
    OfficiatingResolver,
    LeagueMatchesResolver,
    PlayerMatchesResolver,
    ViewerMatchesResolver,
  ],
  entities: { Match: matches.Matches },
  projections: [matchListProjection],
  alarms: [deadlines.deadlineAlarm],
  apiChores: (platform) => [heartbeat(platform)],
  workerChores: (platform) => [forgetOldUptimes(platform)],
};
