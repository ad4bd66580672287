import { Module } from '@nestjs/common';
import { proseIn, whenErased, whereNamesStand } from '@throwdown/leagues';
import { type Feature, handlersIn } from '@throwdown/runtime';
import { RecordDownloadsController } from './downloads.controller';
import * as exportMatch from './export-match';
import * as importMatch from './import-match';
import { ImportMatches } from './import-matches';
import { importsResolvers } from './imports.resolver';
import { migrations } from './migrations';
import * as pastSeasons from './past-seasons/past-seasons';
import { pastSeasonsResolvers } from './past-seasons/past-seasons.resolver';
import { ImportResults } from './results/import-results';
import { forgetNames } from './results/names';
import { resultsResolvers } from './results/results.resolver';
import { tables } from './table-uses';

@Module({
  providers: handlersIn(importMatch, exportMatch, pastSeasons, { ImportMatches, ImportResults }),
  controllers: [RecordDownloadsController],
})
class ImportsModule {}

export const importsFeature: Feature = {
  name: 'imports',
  module: ImportsModule,
  migrations,
  tables,
  graphql: [importsResolvers, resultsResolvers, pastSeasonsResolvers],
  listeners: [
    whereNamesStand.on(
      proseIn('COORDINATOR', { table: 'match_imports', key: 'match_id', column: 'coordinator' }),
    ),
    whereNamesStand.on(proseIn('SOURCE', { table: 'match_imports', key: 'match_id', column: 'source' })),
    whereNamesStand.on(proseIn('PAST_SEASON_NAME', { table: 'past_seasons', key: 'id', column: 'name' })),
    whenErased.on(forgetNames),
  ],
};
