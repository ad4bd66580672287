import { unchecked } from '@throwdown/graphql';
import type { Feature } from '@throwdown/runtime';
import { RatingDownloadsController } from './downloads.controller';
import * as histories from './histories';
import { migrations } from './migrations';
import { ratingsProjection } from './projection';
import * as resolvers from './ratings.resolver';
import * as tables from './tables';

export const ratingsFeature: Feature = {
  name: 'ratings',
  migrations,
  operations: [tables, histories],
  graphql: [unchecked('ratings.graphql', import.meta.url)],
  resolvers: Object.values(resolvers),
  controllers: [RatingDownloadsController],
  projections: [ratingsProjection],
};
