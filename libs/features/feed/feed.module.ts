import { Module } from '@nestjs/common';
import { type Feature, handlersIn } from '@throwdown/runtime';
import { eventDetails } from './details';
import * as events from './events';
import { EventsController } from './events.controller';
import { feedResolvers } from './feed.resolver';

@Module({ providers: handlersIn(events), controllers: [EventsController] })
class FeedModule {}

/** A league's public events, straight from the log, so every api process serves the same feed. */
export const feedFeature: Feature = {
  name: 'feed',
  module: FeedModule,
  graphql: [feedResolvers, eventDetails],
};
