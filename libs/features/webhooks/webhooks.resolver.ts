import { implement, onlyFor, pageOf, readPage, toConnection } from '@throwdown/graphql';
import { AuthorNames } from '@throwdown/leagues';
import { CHAT_TOPICS } from './chat/planner';
import { ResendDelivery, SkipDelivery, TestWebhook } from './delivery-commands';
import {
  BlockingDeliveries,
  Deliveries,
  type Delivery,
  DeliveryCounts,
  DeliveryPages,
} from './outbox/deliveries';
import { CreateWebhook, DeleteWebhook, RotateWebhookSecret, UpdateWebhook } from './webhook-commands';
import { LeagueWebhooks, type Webhook, WebhookEventTypes, Webhooks } from './webhooks';

declare module '@throwdown/graphql' {
  interface Models {
    Webhook: Webhook;
    WebhookDelivery: Delivery;
  }
}

const ifAhead = (time: Date | null, now: number): Date | null => (time && time.getTime() > now ? time : null);

export const webhooksResolvers = implement('webhooks.graphql', import.meta.url, {
  Query: {
    webhookEventTypes: (_, __, { query }) => query(WebhookEventTypes, null),
  },
  League: {
    webhooks: onlyFor('ORGANIZER', async ({ leagueId }, args, { load }) =>
      pageOf(
        await load(LeagueWebhooks, leagueId),
        readPage(args, 'number', 'string'),
        ({ createdAt, id }) => [createdAt.getTime(), id],
      ),
    ),
    webhook: onlyFor('ORGANIZER', async ({ leagueId }, { id }, { load }) =>
      (await load(LeagueWebhooks, leagueId)).find((webhook) => webhook.id === id),
    ),
  },
  Webhook: {
    __load: Webhooks,
    __onlyFor: 'ORGANIZER',
    address: ({ kind, address }) => (kind === 'SIGNED' ? address : null),
    eventTypes: ({ kind, subjects }) => (kind === 'SIGNED' ? subjects : null),
    topics: ({ subjects }) => CHAT_TOPICS.filter((topic) => subjects?.includes(topic)),
    organizerName: ({ organizerId, leagueId }, _, { load }) =>
      organizerId ? load(AuthorNames, { accountId: organizerId, leagueId }) : null,
    failingDelivery: ({ id }, _, { load }) => load(BlockingDeliveries, id),
    retryAt: ({ status, retryAt }, _, { now }) => (status === 'ON' ? ifAhead(retryAt, now()) : null),
    oldSecretExpiresAt: ({ oldSecretUntil }, _, { now }) => ifAhead(oldSecretUntil, now()),
    async deliveries({ id, leagueId }, args, { load }) {
      const page = readPage(args, 'number');
      const filter = { leagueId, webhookId: id, status: args.status ?? null };
      const rows = await load(DeliveryPages, { ...filter, before: page.after?.[0], limit: page.limit });
      return toConnection(
        rows,
        page,
        ({ sequence }) => [sequence],
        () => load(DeliveryCounts, filter),
      );
    },
  },
  WebhookDelivery: {
    __load: Deliveries,
    __onlyFor: 'ORGANIZER',
    eventNumber: ({ detail }) => detail.position,
  },
  Mutation: {
    webhookCreate: CreateWebhook,
    webhookUpdate: UpdateWebhook,
    webhookDelete: DeleteWebhook,
    webhookSecretRotate: RotateWebhookSecret,
    webhookTest: TestWebhook,
    webhookDeliveryResend: ResendDelivery,
    webhookDeliverySkip: SkipDelivery,
  },
});
