import { Module } from '@nestjs/common';
import { type Feature, handlersIn } from '@throwdown/runtime';
import * as csvRows from './csv-rows';
import { RatingDownloadsController } from './downloads.controller';
import * as histories from './histories';
import { migrations } from './migrations';
import { tables as tableUses } from './table-uses';
import { ratingsProjection } from './projection';
import { ratingsResolvers } from './ratings.resolver';
import * as records from './records';
import { recordsResolvers } from './records.resolver';
import * as tables from './tables';

@Module({
  providers: handlersIn(tables, histories, csvRows, records),
  controllers: [RatingDownloadsController],
})
class RatingsModule {}

export const ratingsFeature: Feature = {
  name: 'ratings',
  module: RatingsModule,
  migrations,
  tables: tableUses,
  graphql: [ratingsResolvers, recordsResolvers],
  projections: [ratingsProjection],
};
