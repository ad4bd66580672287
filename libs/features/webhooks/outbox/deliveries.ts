import { LEAGUE_IN_ANSWER, LEAGUE_IN_KEY } from '@throwdown/access';
import {
  countEach,
  findEach,
  insertRows,
  type Queryable,
  selectEach,
  type Sql,
  sql,
} from '@throwdown/database';
import { newId } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { lookup } from '@throwdown/runtime';
import type { Webhook } from '../webhooks';

/** The subject of what the test button sends. */
export const TEST = 'TEST';

/** Signalled after each attempt at a delivery that someone may be waiting for. */
export const attemptTopic = (deliveryId: string): string => `webhook-attempt/${deliveryId}`;

/** What a delivery is about. */
export interface Detail {
  /** That of the event, for a signed webhook. */
  readonly position?: number;
  readonly matchIds?: readonly string[];
  /** The results replace ones that were posted before. */
  readonly corrected?: boolean;
  readonly stageId?: string;
  readonly seasonId?: string;
  readonly announcementId?: string;
  readonly round?: number;
  readonly deadline?: number;
}

export interface NewDelivery {
  /** A published event type, a chat topic or `TEST`. */
  readonly subject: string;
  readonly detail: Detail;
  /** When it became news. */
  readonly at: number;
  /** It is a reminder of `detail.deadline`, and waits until `at`. */
  readonly reminder?: true;
}

export interface Delivery {
  readonly id: string;
  readonly webhookId: string;
  readonly leagueId: string;
  readonly sequence: number;
  /** A redelivery has that of the original. */
  readonly messageId: string;
  readonly subject: string;
  readonly detail: Detail;
  /** A test or a redelivery. It goes ahead of the queue, and is tried once. */
  readonly manual: boolean;
  readonly status: Schema.WebhookDeliveryStatus;
  readonly createdAt: Date;
  readonly dueAt: Date | null;
  readonly attempts: number;
  readonly attemptedAt: Date | null;
  readonly responseStatus: number | null;
  readonly error: string | null;
  readonly durationMs: number | null;
}

/** The statement that queues deliveries, in order. Reminders of one deadline become one. */
export function queue(
  { id: webhookId, leagueId }: Pick<Webhook, 'id' | 'leagueId'>,
  deliveries: readonly NewDelivery[],
): Sql {
  const rows = deliveries.map(({ subject, detail, at, reminder }) => {
    const [id, createdAt] = [newId(), new Date(at)];
    const [dueAt, deadline] = reminder ? [createdAt, new Date(detail.deadline ?? at)] : [null, null];
    return { id, webhookId, leagueId, messageId: `msg_${id}`, subject, detail, createdAt, dueAt, deadline };
  });
  return sql`
    ${insertRows('webhook_deliveries', rows)}
    on conflict (webhook_id, deadline) do update
    set detail = jsonb_set(excluded.detail, '{matchIds}',
      (webhook_deliveries.detail->'matchIds') || (excluded.detail->'matchIds'))
    where webhook_deliveries.status = 'PENDING'`;
}

export function findDeliveries(db: Queryable, ids: readonly string[]): Promise<(Delivery | null)[]> {
  return findEach<Delivery>(db, sql`select * from webhook_deliveries`, 'id', ids);
}

export const Deliveries = lookup(LEAGUE_IN_ANSWER, ({ db }, ids: readonly string[]) =>
  findDeliveries(db, ids),
);

export interface LogFilter {
  readonly leagueId: string;
  readonly webhookId: string;
  readonly status: Schema.WebhookDeliveryStatus | null;
}

// A reminder is listed once it has been tried: most turn out not to be needed.
const listed = sql`
  from webhook_deliveries where webhook_id = k.filter->>'webhookId' and (due_at is null or attempts > 0)
    and coalesce(status = k.filter->>'status', true)`;

export const DeliveryPages = lookup(
  LEAGUE_IN_KEY,
  ({ db }, pages: readonly (LogFilter & { before: number | undefined; limit: number })[]) =>
    selectEach<Delivery>(
      db,
      pages,
      sql`select * ${listed} and coalesce(sequence < (k.filter->>'before')::numeric, true)
        order by sequence desc limit (k.filter->>'limit')::int`,
    ),
);

export const DeliveryCounts = lookup(LEAGUE_IN_KEY, ({ db }, filters: readonly LogFilter[]) =>
  countEach(db, filters, listed),
);

/** The delivery that is failing, which the others wait behind. */
export const BlockingDeliveries = lookup(LEAGUE_IN_ANSWER, ({ db }, webhookIds: readonly string[]) =>
  findEach<Delivery>(
    db,
    sql`select * from (
      select distinct on (webhook_id) * from webhook_deliveries where status = 'PENDING' and attempts > 0
      order by webhook_id, sequence) blocking`,
    'webhookId',
    webhookIds,
  ),
);
