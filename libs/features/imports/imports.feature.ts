import { unchecked } from '@throwdown/graphql';
import { whenErased } from '@throwdown/leagues';
import { blankNames, type Feature } from '@throwdown/runtime';
import { RecordDownloadsController } from './downloads.controller';
import * as exportMatch from './export-match';
import * as importMatch from './import-match';
import { ImportsResolver, MatchRecordResolver } from './imports.resolver';
import { migrations } from './migrations';

export const importsFeature: Feature = {
  name: 'imports',
  migrations,
  operations: [importMatch, exportMatch],
  graphql: [unchecked('imports.graphql', import.meta.url)],
  resolvers: [ImportsResolver, MatchRecordResolver],
  controllers: [RecordDownloadsController],
  listeners: [
    whenErased.on(async (unit, person) => {
      for (const column of ['coordinator', 'source']) {
        await blankNames(unit, person, { table: 'match_imports', key: 'match_id', column });
      }
    }),
  ],
};
