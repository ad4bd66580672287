import { blankNames, type Feature } from '@throwdown/runtime';
import { RecordDownloadsController } from './downloads.controller';
import * as exportMatch from './export-match';
import * as importMatch from './import-match';
import { ImportsResolver, MatchRecordResolver } from './imports.resolver';
import { migrations } from './migrations';
import { typeDefs } from './schema';

export const importsFeature: Feature = {
  name: 'imports',
  migrations,
  operations: [importMatch, exportMatch],
  typeDefs,
  resolvers: [ImportsResolver, MatchRecordResolver],
  controllers: [RecordDownloadsController],
  async forget(unit, person) {
    for (const column of ['coordinator', 'source']) {
      await blankNames(unit, person, { table: 'match_imports', key: 'match_id', column });
    }
  },
};
