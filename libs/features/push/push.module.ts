import { Module } from '@nestjs/common';
import { channels, deliveryChore } from '@throwdown/notifications';
import { type Feature, handlersIn } from '@throwdown/runtime';
import { pushChannel } from './channel';
import * as keys from './keys';
import { migrations } from './migrations';
import { pushResolvers } from './push.resolver';
import * as subscriptions from './subscriptions';
import { tables } from './table-uses';

@Module({ providers: handlersIn(keys, subscriptions) })
class PushModule {}

export const pushFeature: Feature = {
  name: 'push',
  module: PushModule,
  migrations,
  tables,
  listeners: [channels.on(pushChannel)],
  graphql: [pushResolvers],
  workerChores: (platform) => [deliveryChore(platform, pushChannel)],
};
