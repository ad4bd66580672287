import { Module } from '@nestjs/common';
import { implement, onlyFor } from '@throwdown/graphql';
import { whenErased } from '@throwdown/leagues';
import { type Feature, handlersIn } from '@throwdown/runtime';
import { BLANK_ENTRY, Entries, forgetEntries, UpdatePlacement } from './entries';
import { ImportRoster } from './import-roster';
import { migrations } from './migrations';
import { tables } from './table-uses';

@Module({ providers: handlersIn({ ImportRoster, UpdatePlacement, Entries }) })
class RostersModule {}

const resolvers = implement('rosters.graphql', import.meta.url, {
  Player: {
    placement: onlyFor('ORGANIZER', async ({ id }, _, { load }) => (await load(Entries, id)) ?? BLANK_ENTRY),
  },
  Mutation: { rosterImport: ImportRoster, placementUpdate: UpdatePlacement },
});

export const rostersFeature: Feature = {
  name: 'rosters',
  module: RostersModule,
  migrations,
  tables,
  graphql: [resolvers],
  listeners: [whenErased.on(forgetEntries)],
};
