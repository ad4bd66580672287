import { Module } from '@nestjs/common';
import { type Feature, handlersIn } from '@throwdown/runtime';
import * as queries from './queries';
import { raceResolvers } from './race.resolver';
import { seasonRaceResolvers } from './season-race.resolver';

@Module({ providers: handlersIn(queries) })
class RaceModule {}

export const raceFeature: Feature = {
  name: 'race',
  module: RaceModule,
  graphql: [raceResolvers, seasonRaceResolvers],
};
