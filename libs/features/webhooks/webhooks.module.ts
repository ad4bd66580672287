import { Module } from '@nestjs/common';
import { whenErased } from '@throwdown/leagues';
import { noticeKinds } from '@throwdown/notifications';
import { type Feature, handlersIn } from '@throwdown/runtime';
import * as deliveryCommands from './delivery-commands';
import { webhookEvents } from './events';
import { migrations } from './migrations';
import { switchedOff } from './notice';
import * as deliveries from './outbox/deliveries';
import { Dispatcher } from './outbox/dispatcher';
import { tables } from './table-uses';
import { afterRestore, forgetAnswers } from './upkeep';
import * as webhookCommands from './webhook-commands';
import * as webhooks from './webhooks';
import { webhooksResolvers } from './webhooks.resolver';

@Module({ providers: handlersIn(webhooks, deliveries, webhookCommands, deliveryCommands) })
class WebhooksModule {}

export const webhooksFeature: Feature = {
  name: 'webhooks',
  module: WebhooksModule,
  events: webhookEvents,
  migrations,
  tables,
  afterRestore,
  graphql: [webhooksResolvers],
  listeners: [noticeKinds.on(switchedOff), whenErased.on(forgetAnswers)],
  workerChores: (platform) => [new Dispatcher(platform)],
};
