import { Module } from '@nestjs/common';
import { type Feature, handlersIn } from '@throwdown/runtime';
import * as moveOn from './move-on';
import { offerNoticeKinds, offerNotices } from './notices';
import { offerEvents } from './offer';
import * as commands from './offer-commands';
import * as offers from './offers';
import { offersResolvers } from './offers.resolver';
import * as rematch from './rematch';

@Module({ providers: handlersIn(commands, moveOn, rematch, offers) })
class OffersModule {}

/** Its table, `open_offers`, is made by a released migration of matches. */
export const offersFeature: Feature = {
  name: 'offers',
  module: OffersModule,
  events: offerEvents,
  graphql: [offersResolvers],
  projections: [offers.openOffersProjection],
  listeners: offerNoticeKinds,
  reactors: [offerNotices],
  alarms: [commands.offerAlarm],
};
