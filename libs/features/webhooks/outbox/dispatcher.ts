import { type Chore, projectedTopic } from '@throwdown/consumers';
import { sql } from '@throwdown/database';
import { HOUR, MINUTE } from '@throwdown/kernel';
import { GuardedClient } from '@throwdown/outbound';
import type { Platform } from '@throwdown/runtime';
import { WEBHOOKS_TOPIC } from '../webhooks';
import { isResting, isRunning, Turn } from './turn';

/** How many webhooks one worker sends to at once. */
const CONCURRENCY = 50;
/** The longest sleeps, in case a signal is lost: with no webhook on, with nothing to send, and with work in hand. */
const SLEEP_MS = { unused: HOUR, idle: MINUTE, busy: 1000 };
/** A rush of events is looked at this often. */
const GATHER_MS = 100;

interface Prospect {
  readonly id: string;
  readonly leagueId: string;
  readonly ready: boolean;
  readonly nextAt: Date | null;
}

function findProspects({ db, clock }: Platform): Promise<Prospect[]> {
  const now = clock.now();
  return db.query<Prospect>(sql`
    select id, league_id,
      case when ${isResting(now)} then rests_until when ${isRunning(now)} then pending.due_at else retry_at end as next_at,
      not ${isResting(now)} and coalesce(pending.manual or ${isRunning(now)} and (pending.due or webhooks.position < head.position), false) as ready
    from webhooks join league_heads head using (league_id), lateral (
      select bool_or(manual) as manual, bool_or(due_at is null or due_at <= ${new Date(now)}) as due, min(due_at) as due_at
      from webhook_deliveries where webhook_id = webhooks.id and status = 'PENDING') pending
    where status = 'ON' or pending.manual order by random()`);
}

/**
 * Gives a turn to each webhook that has something to send. It is not a reactor: those run, and keep a checkpoint, for
 * every league. This listens only to the leagues that have a webhook, and holds up none of their consumers.
 */
export class Dispatcher implements Chore {
  readonly name = 'send webhooks';
  private readonly turns = new Map<string, Promise<void>>();
  private readonly listening = new Map<string, () => void>();
  private readonly stopping = new AbortController();
  private readonly client: GuardedClient;
  private wake: () => void = () => undefined;
  private gathering: NodeJS.Timeout | undefined;
  private sleepMs = 0;
  private failing = false;

  constructor(private readonly platform: Platform) {
    this.client = new GuardedClient(platform.settings);
  }

  readonly everyMs = (): number => this.sleepMs;

  wakeBy(wake: () => void): () => void {
    this.wake = wake;
    const stopListening = this.platform.signals.on(WEBHOOKS_TOPIC, wake);
    return () => {
      this.stopping.abort();
      stopListening();
      this.listenTo(new Set());
      clearTimeout(this.gathering);
      this.client.close();
    };
  }

  async run(): Promise<void> {
    this.sleepMs = SLEEP_MS.busy;
    const prospects = await findProspects(this.platform);
    if (this.stopping.signal.aborted) return;
    // An event may have come between the look and the listening.
    if (this.listenTo(new Set(prospects.map(({ leagueId }) => leagueId)))) this.wake();
    const ready = prospects.filter(({ ready }) => ready);
    for (const { id } of ready) if (!this.turns.has(id) && this.turns.size < CONCURRENCY) this.start(id);

    const now = this.platform.clock.now();
    const longest = SLEEP_MS[ready.length > 0 ? 'busy' : prospects.length > 0 ? 'idle' : 'unused'];
    const waits = prospects.map(({ nextAt }) => (nextAt?.getTime() ?? Infinity) - now);
    this.sleepMs = waits.reduce((least, ms) => Math.min(least, ms > 0 ? ms : SLEEP_MS.busy), longest);
  }

  async finish(): Promise<void> {
    await Promise.all(this.turns.values());
  }

  private start(webhookId: string): void {
    const { platform, client } = this;
    const turn = new Turn({ platform, client, signal: this.stopping.signal }, webhookId).take().then(
      (worked) => {
        this.turns.delete(webhookId);
        if (!worked) return;
        this.failing = false;
        this.wakeSoon();
      },
      (err: unknown) => {
        this.turns.delete(webhookId);
        // One line for an outage, not one for every try.
        if (!this.failing)
          platform.logger.error({ err, webhookId }, 'A webhook failed and will be tried again');
        this.failing = true;
      },
    );
    this.turns.set(webhookId, turn);
  }

  private wakeSoon(): void {
    if (this.stopping.signal.aborted) return;
    this.gathering ??= setTimeout(() => {
      this.gathering = undefined;
      this.wake();
    }, GATHER_MS);
  }

  /** True if any of these leagues is new. */
  private listenTo(leagueIds: ReadonlySet<string>): boolean {
    for (const [leagueId, stop] of this.listening) {
      if (leagueIds.has(leagueId)) continue;
      stop();
      this.listening.delete(leagueId);
    }
    const added = [...leagueIds].filter((leagueId) => !this.listening.has(leagueId));
    for (const leagueId of added)
      this.listening.set(
        leagueId,
        this.platform.signals.on(projectedTopic(leagueId), () => this.wakeSoon()),
      );
    return added.length > 0;
  }
}
