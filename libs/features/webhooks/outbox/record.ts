import { json, type Lease, sql } from '@throwdown/database';
import { backOffMs, notify, OUTBOX_TOPIC } from '@throwdown/notifications';
import type { Platform } from '@throwdown/runtime';
import { switchedOffNotice } from '../notice';
import { RECEIVERS } from '../receivers';
import { type Champions, organizerHasLeft, type Webhook } from '../webhooks';
import { attemptTopic, type Delivery } from './deliveries';
import type { Verdict } from './verdict';

type Standing = Pick<Webhook, 'status' | 'failures'> & { readonly waitMs: number };

/** How a webhook stands after an attempt. A test that fails changes nothing, and one that works ends the back-off. */
function standingAfter(
  { status, failures }: Webhook,
  { manual }: Delivery,
  verdict: Verdict,
): Standing | null {
  const { outcome, waitMs } = verdict;
  if (outcome === 'DELIVERED') return { status, failures: 0, waitMs };
  if (manual || status !== 'ON') return null;
  if (outcome === 'REFUSED') return { status, failures, waitMs };
  const backOff = outcome === 'GONE' ? null : backOffMs(failures);
  return backOff === null
    ? { status: outcome === 'GONE' ? 'GONE' : 'GAVE_UP', failures: failures + 1, waitMs: 0 }
    : { status, failures: failures + 1, waitMs: Math.max(backOff, waitMs) };
}

/** Writes an attempt into the log, and backs off or switches the webhook off if it failed. */
export async function recordAttempt(
  platform: Platform,
  lease: Lease,
  { webhook: sentBy, delivery, verdict, durationMs, champions }: Attempt,
): Promise<void> {
  const { db, clock, signals } = platform;
  const now = clock.now();
  const { outcome, responseStatus, error } = verdict;
  const failed = delivery.manual || outcome === 'REFUSED' ? 'FAILED' : null;
  const switchedOff = await db.transaction(async (tx) => {
    // What the old address answered says nothing of a new one.
    const [webhook] = await tx.query<Webhook>(sql`
      select * from webhooks where id = ${sentBy.id} and address = ${sentBy.address} and ${lease.isHeld} for update`);
    await tx.send(sql`
      update webhook_deliveries
      set status = coalesce(${outcome === 'DELIVERED' ? outcome : failed}::text, status), attempts = attempts + 1,
        attempted_at = ${new Date(now)}, response_status = ${responseStatus}, error = ${error}, duration_ms = ${durationMs}
      where id = ${delivery.id}`);
    const { gapMs } = RECEIVERS[sentBy.kind];
    if (webhook && gapMs > 0)
      await tx.send(sql`update webhooks set rests_until = ${new Date(now + gapMs)} where id = ${webhook.id}`);
    if (webhook && champions && outcome === 'DELIVERED')
      await tx.send(
        sql`update webhooks set champions = champions || ${json(champions)} where id = ${webhook.id}`,
      );
    const after = webhook && standingAfter(webhook, delivery, verdict);
    if (!webhook || !after) return false;
    await tx.send(sql`
      update webhooks set status = ${after.status}, failures = ${after.failures},
        retry_at = ${after.waitMs > 0 ? new Date(now + after.waitMs) : null}
      where id = ${webhook.id}`);
    if (after.status === webhook.status) return false;
    await notify(platform, tx, [switchedOffNotice(webhook, now)]);
    return true;
  });
  if (switchedOff) signals.send(OUTBOX_TOPIC);
  if (delivery.manual || delivery.attempts > 0) signals.send(attemptTopic(delivery.id));
}

/** Or someone who was put out of a private league would go on reading it. */
export async function switchOffForLeaver(platform: Platform, webhook: Webhook): Promise<void> {
  await platform.db.transaction(async (tx) => {
    const off = await tx.query(sql`
      update webhooks set status = 'ORGANIZER_LEFT'
      where id = ${webhook.id} and status = 'ON' and ${organizerHasLeft} returning 1`);
    if (off.length > 0) await notify(platform, tx, [switchedOffNotice(webhook, platform.clock.now())]);
  });
  platform.signals.send(OUTBOX_TOPIC);
}

interface Attempt {
  readonly webhook: Webhook;
  readonly delivery: Delivery;
  readonly verdict: Verdict;
  readonly durationMs: number;
  readonly champions?: Champions | undefined;
}
