import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { promisify } from 'node:util';
import { until } from '@throwdown/testing';
import { metric, type Process } from './machine';
import { locate } from './prerequisites';

export type TopicSettings = Readonly<Record<'KAFKA_BROKERS' | 'KAFKA_TOPIC', string>>;

/** Settings for a new topic on the Kafka that `npm run test:full` starts. */
export function newTopic(): TopicSettings {
  const brokers = process.env['TEST_KAFKA_BROKERS'];
  if (!brokers) throw new Error('TEST_KAFKA_BROKERS is not set. Run this spec with `npm run test:full`.');
  return { KAFKA_BROKERS: brokers, KAFKA_TOPIC: `test.${randomUUID()}` };
}

/** Every message, as a stock client sees it: key, headers and value, with tabs between. */
export async function kcat({ KAFKA_BROKERS, KAFKA_TOPIC }: TopicSettings): Promise<string[]> {
  const args = ['-C', '-b', KAFKA_BROKERS, '-t', KAFKA_TOPIC, '-e', '-q', '-f', '%k\\t%h\\t%s\\n'];
  // It sees the end only when a fetch comes back empty, which on a busy topic a long wait seldom does.
  const brief = ['-X', 'fetch.wait.max.ms=10'];
  const { stdout } = await promisify(execFile)(locate('kcat'), [...brief, ...args], { maxBuffer: 2 ** 28 });
  return stdout.split('\n').filter(Boolean);
}

/** Waits until Kafka has the whole log, and every projection and reactor has seen it. */
export async function caughtUp(worker: Process): Promise<void> {
  await until(
    async () =>
      (await metric(worker, 'throwdown_kafka_unsent_events')) === 0 &&
      (await metric(worker, 'throwdown_consumer_lag_events')) === 0,
  );
}
