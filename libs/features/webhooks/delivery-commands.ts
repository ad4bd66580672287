import { insertRows, sql } from '@throwdown/database';
import { newId, type Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { MINUTE, ok, refuse, type Result } from '@throwdown/kernel';
import { command, type LeagueFinder, type Platform } from '@throwdown/runtime';
import { MANUAL_PER_MINUTE } from './limits';
import { attemptTopic, type Delivery, findDeliveries, TEST } from './outbox/deliveries';
import { lockWebhook, NO_SUCH_WEBHOOK, ofWebhook } from './webhook-commands';
import type { Webhook } from './webhooks';

/** A little longer than a receiver has to answer. */
const PATIENCE_MS = 12_000;

const NO_SUCH_DELIVERY = refuse('NOT_FOUND', 'There is no such delivery.', 'deliveryId');

const ofDelivery: LeagueFinder<{ readonly deliveryId: string }> = {
  ...ofWebhook,
  find: async ({ db }, { deliveryId }) => (await findDeliveries(db, [deliveryId]))[0]?.leagueId ?? null,
  missing: NO_SUCH_DELIVERY,
};

/** A delivery, and how often it had been tried when it was asked for. */
type Asked = Result<{ deliveryId: string; attempts: number }>;

async function lockDelivery(
  unit: Unit,
  id: string,
): Promise<{ delivery: Delivery; webhook: Webhook } | null> {
  const [found] = await findDeliveries(unit, [id]);
  const webhook = found && (await lockWebhook(unit, found.webhookId));
  const [delivery] = await findDeliveries(unit, [id]);
  return webhook && delivery ? { delivery, webhook } : null;
}

async function queueManual(
  unit: Unit,
  { id: webhookId, leagueId }: Webhook,
  { subject, detail, messageId }: Pick<Delivery, 'subject' | 'detail' | 'messageId'>,
): Promise<Asked> {
  const createdAt = new Date(unit.now);
  const recent = await unit.query(sql`
    select from webhook_deliveries
    where webhook_id = ${webhookId} and manual and created_at between ${new Date(unit.now - MINUTE)} and ${createdAt}`);
  if (recent.length >= MANUAL_PER_MINUTE)
    return refuse(
      'THROTTLED',
      `A webhook takes ${MANUAL_PER_MINUTE} tests and redeliveries a minute. Wait a little.`,
    );
  const id = newId();
  await unit.query(
    insertRows('webhook_deliveries', [
      { id, webhookId, leagueId, messageId, subject, detail, manual: true, createdAt },
    ]),
  );
  return ok({ deliveryId: id, attempts: 0 });
}

/** Waits a while for a worker's attempt, so that whoever pressed the button sees how it went. */
async function onceTried({ db, signals }: Platform, asked: Asked): Promise<Result<{ deliveryId: string }>> {
  if (!asked.ok) return asked;
  const { deliveryId, attempts } = asked.value;
  let wake: () => void = () => undefined;
  const tried = new Promise<void>((resolve) => (wake = resolve));
  const stopListening = signals.on(attemptTopic(deliveryId), wake);
  const timer = setTimeout(wake, PATIENCE_MS);
  try {
    const [delivery] = await findDeliveries(db, [deliveryId]);
    if (delivery?.status === 'PENDING' && delivery.attempts === attempts) await tried;
    return ok({ deliveryId });
  } finally {
    stopListening();
    clearTimeout(timer);
  }
}

export const TestWebhook = command(
  'ORGANIZER',
  ofWebhook,
  async (platform, { webhookId }: Schema.WebhookTestInput, caller) => {
    const asked = await platform.log.append(caller.leagueId, caller, async (unit): Promise<Asked> => {
      const webhook = await lockWebhook(unit, webhookId);
      return webhook
        ? queueManual(unit, webhook, { subject: TEST, detail: {}, messageId: `msg_${newId()}` })
        : NO_SUCH_WEBHOOK;
    });
    return onceTried(platform, asked);
  },
);

export const ResendDelivery = command(
  'ORGANIZER',
  ofDelivery,
  async (platform, { deliveryId }: Schema.WebhookDeliveryInput, caller) => {
    const asked = await platform.log.append(caller.leagueId, caller, async (unit): Promise<Asked> => {
      const found = await lockDelivery(unit, deliveryId);
      if (!found) return NO_SUCH_DELIVERY;
      const { delivery, webhook } = found;
      if (delivery.status !== 'PENDING') return queueManual(unit, webhook, delivery);
      if (delivery.attempts === 0)
        return refuse('STILL_WAITING', 'It has not been tried yet, and goes in its turn.');
      if (webhook.status !== 'ON') return refuse('SWITCHED_OFF', 'The webhook is off. Switch it on first.');
      await unit.query(sql`update webhooks set retry_at = null where id = ${webhook.id}`);
      return ok({ deliveryId, attempts: delivery.attempts });
    });
    return onceTried(platform, asked);
  },
);

export const SkipDelivery = command(
  'ORGANIZER',
  ofDelivery,
  ({ log }, { deliveryId }: Schema.WebhookDeliveryInput, caller) =>
    log.append(caller.leagueId, caller, async (unit): Promise<Result<{ deliveryId: string }>> => {
      const found = await lockDelivery(unit, deliveryId);
      if (!found) return NO_SUCH_DELIVERY;
      const { delivery, webhook } = found;
      if (delivery.status !== 'PENDING') return refuse('NOT_WAITING', 'That delivery is no longer waiting.');
      await unit.query(sql`update webhook_deliveries set status = 'SKIPPED' where id = ${deliveryId}`);
      if (delivery.attempts > 0)
        await unit.query(sql`update webhooks set failures = 0, retry_at = null where id = ${webhook.id}`);
      return ok({ deliveryId });
    }),
);
