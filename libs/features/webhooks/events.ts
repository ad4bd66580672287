import { factStream, type Unit } from '@throwdown/event-log';
import type { EventDefinitions, EventOf } from '@throwdown/kernel';
import { z } from 'zod';
import type { Webhook } from './webhooks';

// Events are as public as their league, so they hold no address.
const data = z.object({
  webhookId: z.string().describe('The webhook.'),
  kind: z.enum(['SIGNED', 'SLACK', 'DISCORD']).describe('Who receives it. Later releases may add kinds.'),
  byAccountId: z.string().nullable().describe('The organizer who did it.'),
});

export const webhookEvents = {
  WebhookAdded: { description: "A league's news began to be sent to a program or a chat channel.", data },
  WebhookAddressChanged: { description: 'A webhook was given another address.', data },
  WebhookDeleted: { description: 'A webhook was deleted.', data },
} satisfies EventDefinitions;

export type WebhookEvent = EventOf<typeof webhookEvents>;

export const webhookStream = factStream<WebhookEvent>('webhook');

export async function recordChange(
  unit: Unit,
  type: WebhookEvent['type'],
  { id: webhookId, kind }: Pick<Webhook, 'id' | 'kind'>,
  byAccountId: string | null,
): Promise<void> {
  await unit.emit(webhookStream, webhookId, [{ type, data: { webhookId, kind, byAccountId } }]);
}
