import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type ConsumerParts, repeat } from '@throwdown/consumers';
import { fromCloudEvent, parseCloudEvent, type RecordedEvent } from '@throwdown/event-log';
import type { Settings } from '@throwdown/settings';
import { explainKafkaFailure, KafkaSilence } from './diagnosis';
import { Relay } from './relay';
import type { Topic } from './topic';

const SWEEP_MS = 5000;
const FIRST_RETRY_MS = 100;
const SLOWEST_RETRY_MS = 3000;
// A new topic or a change of leader fails a try or two. That is no outage.
const OUTAGE_MS = 3000;
// A consumer that joins and crashes, over and over, has not recovered.
const STEADY_MS = 3000;

export interface BridgeParts extends ConsumerParts {
  readonly settings: Settings;
}

export type Deliver = (leagueId: string, events: readonly RecordedEvent[]) => Promise<void>;

type Direction = 'send' | 'receive';

/** One worker's traffic with Kafka: the log goes out, and its share of the leagues comes back. It never gives up. */
export class KafkaBridge {
  /** Events of this epoch that came from Kafka, duplicates included. */
  received = 0;
  private readonly stopping = new AbortController();
  private readonly stopped = once(this.stopping.signal, 'abort');
  private readonly failures = new Map<Direction, { since: number; count: number; outage: boolean }>();
  private readonly running: Promise<unknown>;

  private constructor(
    private readonly parts: BridgeParts,
    private readonly topic: Topic,
    private readonly relay: Relay,
    private readonly deliver: Deliver,
  ) {
    this.running = Promise.all([this.keepSending(), this.keepReceiving()]);
  }

  /** Does not wait for Kafka, which may well be down. */
  static async start(parts: BridgeParts, deliver: Deliver): Promise<KafkaBridge> {
    // A site with no Kafka never loads kafkajs.
    const { Topic } = await import('./topic');
    const topic: Topic = new Topic(parts.settings, parts.logger, () => relay.sendAllAgain());
    const relay = new Relay(parts.db, parts.log, (messages) => topic.send(messages));
    return new KafkaBridge(parts, topic, relay, deliver);
  }

  /** Whether sending or receiving has been failing for some seconds. */
  get down(): boolean {
    return [...this.failures.values()].some(({ outage }) => outage);
  }

  /** How many events of the log Kafka does not have yet. */
  unsent(): Promise<number> {
    return this.relay.countUnsent();
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.running;
  }

  private async keepSending(): Promise<void> {
    const { relay } = this;
    const { signals, logger } = this.parts;
    let wake = (): void => undefined;
    void this.stopped.then(() => wake());
    const stopListening = signals.on('log/*', (topic) => {
      relay.notice(topic.slice('log/'.length));
      wake();
    });
    const sweep = (): Promise<void> => relay.sweep().then(() => wake());
    const stopSweeping = repeat({ name: 'relay sweep', everyMs: SWEEP_MS, run: sweep }, logger);

    await this.persist('send', async () => {
      if (relay.idle) return new Promise((resolve) => (wake = resolve));
      await relay.pass();
      this.recovered('send');
    });
    stopListening();
    await Promise.all([stopSweeping(), this.topic.closeProducer()]);
  }

  private keepReceiving(): Promise<void> {
    let joinedAt = 0;
    const reader = {
      onJoin: () => {
        const looping = joinedAt > 0 && this.failures.get('receive')?.outage;
        if (!looping) this.parts.logger.info('Reading from Kafka');
        joinedAt = performance.now();
      },
      onFetch: () => {
        if (performance.now() - joinedAt >= STEADY_MS) this.recovered('receive');
      },
      onMessages: (values: string[]) => this.receive(values),
    };
    return this.persist('receive', () => this.topic.read(reader, this.stopped));
  }

  private async receive(values: readonly string[]): Promise<void> {
    const leagues = new Map<string, RecordedEvent[]>();
    let foreign = 0;
    for (const message of values.map(parseCloudEvent)) {
      if (!message) foreign++;
      // Another epoch is a history that a restore abandoned.
      if (message?.epoch !== this.parts.log.epoch) continue;
      const event = fromCloudEvent(message);
      const events = leagues.get(event.leagueId) ?? [];
      leagues.set(event.leagueId, events);
      events.push(event);
      this.received++;
    }
    if (foreign > 0)
      this.parts.logger.warn({ count: foreign }, 'Passed over messages that are not our events');
    await Promise.all([...leagues].map(([leagueId, events]) => this.deliver(leagueId, events)));
  }

  /** Does the work over and over until stopped, pausing longer the more it fails. */
  private async persist(direction: Direction, work: () => Promise<void>): Promise<void> {
    const { signal } = this.stopping;
    while (!signal.aborted) {
      try {
        await work();
      } catch (error) {
        const pause = Math.min(FIRST_RETRY_MS * 2 ** this.failed(direction, error), SLOWEST_RETRY_MS);
        await sleep(pause, undefined, { signal }).catch(() => undefined);
      }
    }
  }

  /** Says how many failures came before this one. An outage is logged once. */
  private failed(direction: Direction, error: unknown): number {
    const failure = this.failures.get(direction) ?? { since: performance.now(), count: 0, outage: false };
    this.failures.set(direction, failure);
    if (
      !failure.outage &&
      (error instanceof KafkaSilence || performance.now() - failure.since >= OUTAGE_MS)
    ) {
      failure.outage = true;
      this.parts.logger.error(
        { direction, reason: explainKafkaFailure(error) },
        'Kafka is failing and will be tried again',
      );
    }
    return failure.count++;
  }

  private recovered(direction: Direction): void {
    if (this.failures.get(direction)?.outage) this.parts.logger.info({ direction }, 'Kafka is back');
    this.failures.delete(direction);
  }
}
