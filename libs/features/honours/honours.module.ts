import { Module } from '@nestjs/common';
import { type Feature, handlersIn } from '@throwdown/runtime';
import * as honours from './honours';
import { honoursResolvers } from './honours.resolver';

@Module({ providers: handlersIn(honours) })
class HonoursModule {}

export const honoursFeature: Feature = {
  name: 'honours',
  module: HonoursModule,
  graphql: [honoursResolvers],
};
