import { Module } from '@nestjs/common';
import { type Feature, handlersIn } from '@throwdown/runtime';
import { AddGeneratedPlayers } from './generated-players';
import { migrations, promoteHost } from './host';

@Module({ providers: handlersIn({ AddGeneratedPlayers }) })
class DemoModule {}

export const demoFeature: Feature = {
  name: 'demo',
  module: DemoModule,
  migrations,
  tables: { demo_hosts: { league: 'STAYS', person: 'NONE' } },
  reactors: [promoteHost],
};
