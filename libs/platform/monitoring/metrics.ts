import { type Consumers, findLag, type Lag } from '@throwdown/consumers';
import { diskState } from '@throwdown/database';
import { Sweep } from '@throwdown/event-log';
import type { KafkaBridge } from '@throwdown/kafka';
import { consumersOf, type Platform } from '@throwdown/runtime';
import { Counter, Gauge, type Registry } from 'prom-client';
import { promptly } from './monitor';

/** Read from the database, so that an api process tells of a worker that is dead. With no database they are absent. */
export function watchConsumers(registry: Registry, platform: Platform): void {
  const { db, log } = platform;
  const consumers = consumersOf(platform.features);
  const sweep = new Sweep((heads) => findLag(db, log.epoch, consumers, heads));
  let looking: Promise<Lag[] | null> | undefined;
  const look = (): Promise<Lag[] | null> =>
    (looking ??= promptly(sweep.run())
      .catch(() => null)
      .finally(() => (looking = undefined)));

  const byConsumer = (name: string, help: string, weigh: (lag: Lag) => number): Gauge =>
    new Gauge({
      name,
      help,
      labelNames: ['consumer'],
      registers: [registry],
      async collect() {
        const lags = await look();
        this.reset();
        if (!lags) return;
        for (const consumer of consumers) this.set({ consumer: consumer.name }, 0);
        for (const lag of lags) this.inc({ consumer: lag.consumer }, weigh(lag));
      },
    });
  byConsumer(
    'throwdown_consumer_lag_events',
    'Events that a projection or reactor has yet to handle, over all leagues.',
    ({ head, position }) => head - position,
  );
  byConsumer(
    'throwdown_consumer_stopped_leagues',
    'Leagues in which a projection or reactor has stopped on an error.',
    ({ error }) => Number(error !== null),
  );
}

export function watchDisk(registry: Registry, folder: string): void {
  new Gauge({
    name: 'throwdown_disk_free_bytes',
    help: 'Free space on the disk that holds DATA_DIR.',
    registers: [registry],
    collect() {
      this.set(diskState(folder).freeBytes);
    },
  });
}

export function watchKafka(registry: Registry, kafka: KafkaBridge, consumers: Consumers<Platform>): void {
  const gauge = (name: string, help: string, read: () => number | Promise<number>): Gauge =>
    new Gauge({
      name,
      help,
      registers: [registry],
      async collect() {
        this.set(await read());
      },
    });
  const counter = (name: string, help: string, read: () => number): Counter =>
    new Counter({
      name,
      help,
      registers: [registry],
      collect() {
        this.reset();
        this.inc(read());
      },
    });
  gauge('throwdown_kafka_up', '0 while sending to Kafka or reading from it keeps failing.', () =>
    Number(!kafka.down),
  );
  gauge('throwdown_kafka_unsent_events', 'Events of the log that Kafka does not have yet.', () =>
    promptly(kafka.unsent()).catch(() => NaN),
  );
  counter(
    'throwdown_kafka_received_events_total',
    'Events that this worker read from Kafka.',
    () => kafka.received,
  );
  counter(
    'throwdown_filled_from_log_events_total',
    'Events that this worker read from the log because Kafka had not delivered them.',
    () => consumers.filledFromLog,
  );
}
