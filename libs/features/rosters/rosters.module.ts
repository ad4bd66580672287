import { Module } from '@nestjs/common';
import { implement } from '@throwdown/graphql';
import { type Feature, handlersIn } from '@throwdown/runtime';
import { ImportRoster } from './import-roster';

@Module({ providers: handlersIn({ ImportRoster }) })
class RostersModule {}

export const rostersFeature: Feature = {
  name: 'rosters',
  module: RostersModule,
  graphql: [implement('rosters.graphql', import.meta.url, { Mutation: { rosterImport: ImportRoster } })],
};
