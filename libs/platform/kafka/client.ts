import { readFileSync } from 'node:fs';
import { connect, isIP, type Socket } from 'node:net';
import { connect as connectTls } from 'node:tls';
import { type Settings, StartupError } from '@throwdown/settings';
import type { ISocketFactoryArgs, Kafka, KafkaConfig, RequestTimeoutEvent, SASLOptions } from 'kafkajs';
import type { Logger } from 'pino';
import { KafkaSilence, REQUEST_TIMEOUT_MS } from './diagnosis';
import { kafkajs } from './kafkajs-mended';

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

export function clientConfig(settings: Settings, logger: Logger): KafkaConfig & { brokers: string[] } {
  return {
    clientId: 'throwdown',
    brokers: settings.KAFKA_BROKERS ?? [],
    ssl: tls(settings),
    sasl: sasl(settings),
    connectionTimeout: 5000,
    requestTimeout: REQUEST_TIMEOUT_MS,
    // Few retries, so that a failure is soon known. We start afresh after one, for as long as it takes.
    retry: { retries: 3, initialRetryTime: 100 },
    // It logs every retry as an error. What matters is thrown, and logged once by whoever catches it.
    logLevel: logger.isLevelEnabled('debug') ? kafkajs.logLevel.INFO : kafkajs.logLevel.NOTHING,
    logCreator:
      () =>
      ({ log: { message, ...kafka } }) =>
        logger.debug({ kafka }, message),
  };
}

/**
 * A client whose connections end together. When a request goes unanswered, kafkajs would send it again on the same
 * dead connection, and then wait for that connection to close.
 */
export class Session {
  readonly kafka: Kafka;
  private readonly sockets = new Set<Socket>();
  private endedBy?: Error;

  constructor(config: KafkaConfig) {
    this.kafka = new kafkajs.Kafka({ ...config, socketFactory: (target) => this.connect(target) });
  }

  /** For the REQUEST_TIMEOUT event of the admin, producer or consumer. */
  readonly onTimeout = ({ payload }: RequestTimeoutEvent): void => this.end(new KafkaSilence(payload.broker));

  /** What to report of a failure: silence, if that is what began it. */
  blame(error: unknown): unknown {
    return this.endedBy instanceof KafkaSilence ? this.endedBy : error;
  }

  end(reason = new Error('The session has ended.')): void {
    this.endedBy ??= reason;
    for (const socket of this.sockets) socket.destroy(reason);
  }

  private connect({ host, port, ssl, onConnect }: ISocketFactoryArgs): Socket {
    if (this.endedBy) throw this.endedBy;
    const socket = ssl
      ? connectTls({ host, port, ...(isIP(host) ? {} : { servername: host }), ...ssl }, onConnect)
      : connect({ host, port }, onConnect);
    this.sockets.add(socket);
    return socket.on('close', () => this.sockets.delete(socket));
  }
}
