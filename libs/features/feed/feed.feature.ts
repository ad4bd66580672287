import { unchecked } from '@throwdown/graphql';
import type { Feature } from '@throwdown/runtime';
import { EventsController } from './events.controller';
import * as events from './events';
import { EventResolver, FeedResolver } from './feed.resolver';

/** A league's public events, straight from the log, so every api process serves the same feed. */
export const feedFeature: Feature = {
  name: 'feed',
  operations: [events],
  graphql: [unchecked('feed.graphql', import.meta.url)],
  resolvers: [FeedResolver, EventResolver],
  controllers: [EventsController],
};
