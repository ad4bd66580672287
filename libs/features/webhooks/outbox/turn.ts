import { CLOCK_SLACK_MS } from '@throwdown/consumers';
import { Lease, type Sql, sql } from '@throwdown/database';
import { findLeague } from '@throwdown/leagues';
import type { GuardedClient } from '@throwdown/outbound';
import type { Platform } from '@throwdown/runtime';
import { LOGGED, LONGEST_WAIT_MS } from '../limits';
import { Reader } from '../reader';
import type { Request } from '../receiver';
import { RECEIVERS } from '../receivers';
import { organizerHasLeft, type Webhook } from '../webhooks';
import { attemptTopic, type Delivery } from './deliveries';
import { planNext } from './plan';
import { recordAttempt, switchOffForLeaver } from './record';
import { judge, type Verdict } from './verdict';

/** Renewed just before each request, which may take 10 seconds. */
const LEASE_MS = 15_000;
/** After this long, a webhook gives its place to others. */
const TURN_MS = 10_000;

/** A rest that is longer was begun while the clock was ahead. */
const LONGEST_GAP_MS = 10_000;

const HEADERS = { 'content-type': 'application/json', 'user-agent': 'Throwdown' };

const UNWRITTEN: Verdict = {
  outcome: 'RETRY',
  waitMs: 0,
  responseStatus: null,
  error: 'The site could not write this delivery. Its own log says why.',
};

/** A condition on `webhooks`: it is on, and not backing off. A wait that is too long was set while the clock was ahead. */
export function isRunning(now: number): Sql {
  const furthest = new Date(now + LONGEST_WAIT_MS + CLOCK_SLACK_MS);
  return sql`(webhooks.status = 'ON' and (retry_at is null or retry_at <= ${new Date(now)} or retry_at > ${furthest}))`;
}

/** A condition on `webhooks`: its last post is too recent for another. */
export function isResting(now: number): Sql {
  return sql`coalesce(rests_until > ${new Date(now)} and rests_until <= ${new Date(now + LONGEST_GAP_MS)}, false)`;
}

interface Held extends Webhook {
  readonly running: boolean;
  readonly resting: boolean;
  readonly organizerLeft: boolean;
}

export interface Sending {
  readonly platform: Platform;
  readonly client: GuardedClient;
  /** Aborted when the worker stops. */
  readonly signal: AbortSignal;
}

/** One worker's hold on one webhook. It sends one delivery at a time, which is what keeps them in order. */
export class Turn {
  private readonly lease = new Lease();
  private settled = false;

  constructor(
    private readonly sending: Sending,
    private readonly webhookId: string,
  ) {}

  /** False if there was nothing to do, or another worker has the webhook. */
  async take(): Promise<boolean> {
    const { platform, signal } = this.sending;
    const end = performance.now() + TURN_MS;
    let webhook = await this.hold(Lease.isFree('webhooks'));
    if (!webhook) return false;
    let steps = 0;
    try {
      while (webhook && !signal.aborted && performance.now() < end && (await this.step(webhook))) {
        steps++;
        webhook = await this.hold(this.lease.isHeld);
      }
      if (this.settled) await this.trimLog();
    } finally {
      await platform.db.query(
        sql`update webhooks set ${Lease.release} where id = ${this.webhookId} and ${this.lease.isHeld}`,
      );
    }
    return steps > 0;
  }

  private async hold(condition: Sql): Promise<Held | undefined> {
    const { db, clock } = this.sending.platform;
    const [webhook] = await db.query<Held>(sql`
      update webhooks set ${this.lease.take(LEASE_MS)} where id = ${this.webhookId} and ${condition}
      returning *, ${isRunning(clock.now())} as running, ${isResting(clock.now())} as resting,
        ${organizerHasLeft} as organizer_left`);
    return webhook;
  }

  private async step(webhook: Held): Promise<boolean> {
    const { platform } = this.sending;
    if (webhook.status === 'ON' && webhook.organizerLeft) {
      await switchOffForLeaver(platform, webhook);
      return true;
    }
    if (webhook.resting) return false;
    const [next] = await platform.db.query<Delivery>(sql`
      select * from webhook_deliveries
      where webhook_id = ${webhook.id} and status = 'PENDING'
        and (manual or ${webhook.running} and (due_at is null or due_at <= ${new Date(platform.clock.now())}))
      order by manual desc, attempts = 0, sequence limit 1`);
    if (!next) return webhook.running && planNext(platform, webhook);
    this.settled = true;
    await this.send(webhook, next);
    return true;
  }

  private async send(webhook: Webhook, delivery: Delivery): Promise<void> {
    const { platform, client, signal } = this.sending;
    const { clock } = platform;
    const receiver = RECEIVERS[webhook.kind];
    const stale = clock.now() - delivery.createdAt.getTime() > receiver.lifeMs;
    const request = stale ? null : await this.write(webhook, delivery);
    if (request === 'FAULT')
      return recordAttempt(platform, this.lease, { webhook, delivery, verdict: UNWRITTEN, durationMs: 0 });
    if (!request) return this.drop(delivery, stale);
    // Writing may have taken long enough for another worker to take over.
    if (!(await this.hold(this.lease.isHeld)) || signal.aborted) return;

    const start = performance.now();
    const answer = await client.post(request.address, { ...HEADERS, ...request.headers }, request.body);
    // The site's own stopping is not the receiver's failure.
    if (signal.aborted && !answer.answered) return;
    const verdict = judge(answer, receiver, webhook.address, clock.now());
    const durationMs = Math.round(performance.now() - start);
    await recordAttempt(platform, this.lease, {
      webhook,
      delivery,
      verdict,
      durationMs,
      champions: request.champions,
    });
  }

  /** A fault of ours backs off like a receiver's, and shows in the log, where it can be skipped. */
  private async write(webhook: Webhook, delivery: Delivery): Promise<Request | 'FAULT' | null> {
    const { platform } = this.sending;
    const league = await findLeague(platform.db, webhook.leagueId);
    try {
      return league && (await RECEIVERS[webhook.kind].write(new Reader(platform, league), webhook, delivery));
    } catch (err) {
      platform.logger.error({ err, deliveryId: delivery.id }, 'A webhook delivery could not be written');
      return 'FAULT';
    }
  }

  /** What turned out not to be news leaves no line in the log, unless someone could be looking for it. */
  private async drop({ id, manual, attempts }: Delivery, stale: boolean): Promise<void> {
    const { db, signals } = this.sending.platform;
    if (!stale && !manual && attempts === 0) {
      await db.query(sql`delete from webhook_deliveries where id = ${id}`);
      return;
    }
    await db.query(sql`update webhook_deliveries set status = 'SKIPPED' where id = ${id}`);
    signals.send(attemptTopic(id));
  }

  private async trimLog(): Promise<void> {
    const finished = sql`webhook_id = ${this.webhookId} and status <> 'PENDING'`;
    await this.sending.platform.db.query(sql`
      delete from webhook_deliveries where ${finished} and sequence <= (
        select sequence from webhook_deliveries where ${finished} order by sequence desc offset ${LOGGED}::int limit 1)`);
  }
}
