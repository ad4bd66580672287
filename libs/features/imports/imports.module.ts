import { Module } from '@nestjs/common';
import { proseIn, whereNamesStand } from '@throwdown/leagues';
import { type Feature, handlersIn } from '@throwdown/runtime';
import { RecordDownloadsController } from './downloads.controller';
import * as exportMatch from './export-match';
import * as importMatch from './import-match';
import { importsResolvers } from './imports.resolver';
import { migrations } from './migrations';
import { tables } from './table-uses';

@Module({ providers: handlersIn(importMatch, exportMatch), controllers: [RecordDownloadsController] })
class ImportsModule {}

export const importsFeature: Feature = {
  name: 'imports',
  module: ImportsModule,
  migrations,
  tables,
  graphql: [importsResolvers],
  listeners: [
    whereNamesStand.on(
      proseIn('COORDINATOR', { table: 'match_imports', key: 'match_id', column: 'coordinator' }),
    ),
    whereNamesStand.on(proseIn('SOURCE', { table: 'match_imports', key: 'match_id', column: 'source' })),
  ],
};
