import { unchecked } from '@throwdown/graphql';
import type { Feature } from '@throwdown/runtime';
import * as identityCommands from './identity-commands';
import * as importRoster from './import-roster';
import { RostersResolver } from './rosters.resolver';

export const rostersFeature: Feature = {
  name: 'rosters',
  operations: [importRoster, identityCommands],
  graphql: [unchecked('rosters.graphql', import.meta.url)],
  resolvers: [RostersResolver],
};
