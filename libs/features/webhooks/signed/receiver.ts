import { sql } from '@throwdown/database';
import { cloudEventType, toCloudEvent } from '@throwdown/event-log';
import { type Delivery, TEST } from '../outbox/deliveries';
import type { Reader } from '../reader';
import type { Receiver } from '../receiver';
import { eventTypesOf, type Webhook } from '../webhooks';
import { includedWith, type References } from './included';
import { signedHeaders } from './signature';

interface Payload {
  readonly time: string;
  readonly data?: unknown;
}

/** It is in no log, so it has no position. */
function testEvent({ messageId, leagueId, webhookId, createdAt }: Delivery): Payload {
  const attributes = {
    specversion: '1.0',
    id: messageId,
    source: `/leagues/${leagueId}`,
    type: 'throwdown.webhook.tested.v1',
    subject: `webhook/${webhookId}`,
    datacontenttype: 'application/json',
  };
  return { ...attributes, time: createdAt.toISOString(), data: { webhookId } };
}

async function eventOf({ platform: { log } }: Reader, delivery: Delivery): Promise<Payload | undefined> {
  if (delivery.subject === TEST) return testEvent(delivery);
  const [event] = await log.select(
    sql`events where league_id = ${delivery.leagueId} and position = ${delivery.detail.position}`,
  );
  return event && toCloudEvent(event, log.epoch);
}

function secretsOf({ secret, oldSecret, oldSecretUntil }: Webhook, now: number): string[] {
  return [secret, now < (oldSecretUntil?.getTime() ?? 0) ? oldSecret : null].flatMap((each) => each ?? []);
}

/** A program of the organizer's, which is sent each event by itself. */
export const signedReceiver: Receiver = {
  gone: [410],
  refusing: [],
  gapMs: 0,
  lifeMs: Infinity,
  needsDecisions: false,
  typesFor: (platform, { subjects }) =>
    eventTypesOf(platform).flatMap(({ name, nameInLog }) =>
      (subjects?.includes(name) ?? true) ? nameInLog : [],
    ),
  plan: (events) =>
    events.map(({ type, position, recordedAt }) => ({
      subject: cloudEventType(type),
      detail: { position },
      at: recordedAt,
    })),
  async write(reader, webhook, delivery) {
    const event = await eventOf(reader, delivery);
    if (!event) return null;
    const data = event.data as References;
    // An attribute of a CloudEvent cannot be an object, so the names go inside `data`.
    const included = await includedWith(reader, data);
    const body = JSON.stringify({ ...event, timestamp: event.time, data: { ...data, included } });
    const now = reader.platform.clock.now();
    return {
      address: webhook.address,
      body,
      headers: signedHeaders(secretsOf(webhook, now), delivery.messageId, now, body),
    };
  },
};
