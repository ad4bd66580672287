import { whenTeamChanges } from '@throwdown/alliances';
import { unchecked } from '@throwdown/graphql';
import type { Feature } from '@throwdown/runtime';
import { BotsResolver, PracticeResolver, PredictabilityResolver } from './bots.resolver';
import * as houseBots from './house-bots';
import { migrations } from './migrations';
import * as offers from './offers';
import * as practice from './practice';
import * as predictability from './predictability';
import { botReactor, onTeamChange, teamNewsAlarm } from './reactor';

export const botsFeature: Feature = {
  name: 'bots',
  migrations,
  operations: [houseBots, offers, practice, predictability],
  graphql: [unchecked('bots.graphql', import.meta.url)],
  resolvers: [BotsResolver, PracticeResolver, PredictabilityResolver],
  reactors: [botReactor, offers.offerReactor],
  alarms: [practice.practiceAlarm, teamNewsAlarm],
  listeners: [whenTeamChanges.on(onTeamChange)],
};
