import type { Feature } from '@throwdown/runtime';
import * as identityCommands from './identity-commands';
import * as importRoster from './import-roster';
import { RostersResolver } from './rosters.resolver';
import { typeDefs } from './schema';

export const rostersFeature: Feature = {
  name: 'rosters',
  operations: [importRoster, identityCommands],
  typeDefs,
  resolvers: [RostersResolver],
};
