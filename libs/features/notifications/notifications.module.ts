import { Module } from '@nestjs/common';
import { HOUR } from '@throwdown/kernel';
import { whenErased } from '@throwdown/leagues';
import { type Feature, handlersIn } from '@throwdown/runtime';
import { migrations } from './migrations';
import { tables } from './table-uses';
import { notificationsResolvers } from './notifications.resolver';
import { channels } from './outbox/channel';
import { deliveryChore } from './outbox/deliver';
import * as list from './page/list';
import { pageChannel } from './page/page-channel';
import * as preferenceCommands from './people/preference-commands';
import { Presences } from './people/presence';
import { afterRestore, forget, tidyNotifications } from './upkeep';
import { rewindNotifications } from './wrong-clock';

@Module({ providers: handlersIn(list, preferenceCommands) })
class NotificationsModule {}

/** It knows no game and no transport: other features bring their kinds of notice, and their channels. */
export const notificationsFeature: Feature = {
  name: 'notifications',
  module: NotificationsModule,
  migrations,
  tables,
  afterRestore,
  graphql: [notificationsResolvers],
  listeners: [whenErased.on(forget), channels.on(pageChannel)],
  apiChores: (platform) => [Presences.of(platform).renewal],
  workerChores: (platform) => [
    deliveryChore(platform, pageChannel),
    rewindNotifications(platform),
    {
      name: 'tidy notifications',
      everyMs: HOUR,
      run: () => tidyNotifications(platform.db, platform.clock.now()),
    },
  ],
};
