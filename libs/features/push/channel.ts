import { sql } from '@throwdown/database';
import type { Channel, Delivery, Outcome } from '@throwdown/notifications';
import type { Platform } from '@throwdown/runtime';
import { siteKeys } from './keys';
import { type Push, PushSender } from './sender';
import { dropSubscription, type Subscription, subscriptionsOf } from './subscriptions';

const GONE = [404, 410];

/** One device that took it is enough: trying again for the sake of another would buzz the first twice. */
const BEST_FIRST = ['SENT', 'RETRY', 'FAILED'] as const;

async function sendTo(
  { db, logger }: Platform,
  sender: PushSender,
  subscription: Subscription,
  push: Push,
): Promise<Outcome> {
  const answer = await sender.send(subscription, push);
  if (answer.answered && answer.status < 300) return 'SENT';
  if (answer.answered && GONE.includes(answer.status)) {
    await dropSubscription(db, subscription);
    return 'DROPPED';
  }
  // The rest of an endpoint is a secret.
  const service = new URL(subscription.endpoint).host;
  const cause = answer.answered ? `${answer.status} ${answer.text.slice(0, 200)}` : answer.cause;
  logger.warn({ service, cause }, 'A push service did not take a push');
  const passing = answer.answered ? answer.status === 429 || answer.status >= 500 : !answer.refused;
  return passing ? 'RETRY' : 'FAILED';
}

async function deliver(platform: Platform, sender: PushSender, delivery: Delivery): Promise<Outcome> {
  const { person, message, thread, urgent, expiresAt } = delivery;
  const push = { ...message, topic: thread, urgent, ttlMs: expiresAt - platform.clock.now() };
  const subscriptions = person.accountId === null ? [] : await subscriptionsOf(platform.db, person.accountId);
  const outcomes = await Promise.all(subscriptions.map((each) => sendTo(platform, sender, each, push)));
  return BEST_FIRST.find((outcome) => outcomes.includes(outcome)) ?? 'DROPPED';
}

export const pushChannel: Channel = {
  name: 'PUSH',
  interrupts: true,
  concurrency: 50,
  // Longer than a request may take, so that a silent service does not hide that another device was reached.
  timeoutMs: 15_000,
  reaches: ({ accountId }) =>
    sql`exists (select from push_subscriptions s where s.account_id = ${accountId})`,
  async open(platform) {
    const sender = new PushSender(platform.settings, await siteKeys(platform.db));
    return { send: (delivery) => deliver(platform, sender, delivery), close: () => sender.close() };
  },
};
