import { implement } from '@throwdown/graphql';
import { PushPublicKey } from './keys';
import { SubscribeToPush, UnsubscribeFromPush } from './subscriptions';

export const pushResolvers = implement('push.graphql', import.meta.url, {
  Query: {
    pushPublicKey: (_, __, { query }) => query(PushPublicKey, null),
  },
  Mutation: {
    pushSubscriptionCreate: SubscribeToPush,
    pushSubscriptionDelete: UnsubscribeFromPush,
  },
});
