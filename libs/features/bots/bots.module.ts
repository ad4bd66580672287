import { Module } from '@nestjs/common';
import { whenTeamChanges } from '@throwdown/alliances';
import { type Feature, handlersIn } from '@throwdown/runtime';
import { analysisResolvers } from './analysis/analysis.resolver';
import * as dailyPuzzle from './analysis/daily-puzzle';
import * as seatReports from './analysis/seat-reports';
import { botsResolvers } from './bots.resolver';
import * as houseBots from './house-bots';
import { migrations } from './migrations';
import { tables } from './table-uses';
import * as offers from './offers';
import * as practice from './practice';
import { botReactor, onTeamChange, teamNewsAlarm } from './reactor';

@Module({ providers: handlersIn(houseBots, offers, practice, seatReports, dailyPuzzle) })
class BotsModule {}

export const botsFeature: Feature = {
  name: 'bots',
  module: BotsModule,
  migrations,
  tables,
  graphql: [botsResolvers, analysisResolvers],
  reactors: [botReactor, offers.offerReactor],
  alarms: [practice.practiceAlarm, teamNewsAlarm],
  listeners: [whenTeamChanges.on(onTeamChange)],
};
