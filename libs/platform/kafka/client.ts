import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { type Settings, StartupError } from '@throwdown/settings';
import kafkajs, { type Kafka, type KafkaConfig, type SASLOptions } from 'kafkajs';
import type { Logger } from 'pino';

interface RequestQueue {
  pending: unknown[];
  scheduleCheckPendingRequests(this: RequestQueue): void;
}

// As shipped, an idle connection sets a timer again and again, about 840 times a second (kafkajs issue 1751).
const queue = (
  createRequire(import.meta.url)('kafkajs/src/network/requestQueue') as { prototype: RequestQueue }
).prototype;
const schedule = queue.scheduleCheckPendingRequests;
queue.scheduleCheckPendingRequests = function () {
  if (this.pending.length > 0) schedule.call(this);
};

function tls({ KAFKA_TLS, KAFKA_CA_FILE, KAFKA_CERT_FILE, KAFKA_KEY_FILE }: Settings): KafkaConfig['ssl'] {
  const read = (setting: string, path: string | undefined): Buffer | undefined => {
    try {
      return path === undefined ? undefined : readFileSync(path);
    } catch (cause) {
      throw new StartupError(`${setting} cannot be read: ${(cause as Error).message}.`, { cause });
    }
  };
  return (
    KAFKA_TLS === 'on' && {
      ca: read('KAFKA_CA_FILE', KAFKA_CA_FILE),
      cert: read('KAFKA_CERT_FILE', KAFKA_CERT_FILE),
      key: read('KAFKA_KEY_FILE', KAFKA_KEY_FILE),
    }
  );
}

function sasl({ KAFKA_SASL, KAFKA_USERNAME = '', KAFKA_PASSWORD = '' }: Settings): SASLOptions | undefined {
  if (KAFKA_SASL === 'off') return undefined;
  return { mechanism: KAFKA_SASL, username: KAFKA_USERNAME, password: KAFKA_PASSWORD };
}

export function createClient(settings: Settings, logger: Logger): Kafka {
  return new kafkajs.Kafka({
    clientId: 'throwdown',
    brokers: settings.KAFKA_BROKERS ?? [],
    ssl: tls(settings),
    sasl: sasl(settings),
    connectionTimeout: 5000,
    requestTimeout: 15_000,
    // Few retries, so that a failure is soon known. We start afresh after one, for as long as it takes.
    retry: { retries: 3, initialRetryTime: 100 },
    // It logs every retry as an error. What matters is thrown, and logged once by whoever catches it.
    logLevel: logger.isLevelEnabled('debug') ? kafkajs.logLevel.INFO : kafkajs.logLevel.NOTHING,
    logCreator:
      () =>
      ({ log: { message, ...kafka } }) =>
        logger.debug({ kafka }, message),
  });
}
