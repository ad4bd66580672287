import type { Settings } from '@throwdown/settings';
import type { Admin, Producer } from 'kafkajs';
import type { Logger } from 'pino';
import { chunksOf, type Message } from './chunks';
import { clientConfig, Session } from './client';
import { rootCause } from './diagnosis';
import { kafkajs } from './kafkajs-mended';

const NEW_TOPIC = {
  // As many replicas as the cluster's own default.
  replicationFactor: -1,
  configEntries: [
    // Kafka's default is a week. Events are permanent, and a new reader should find them all.
    { name: 'retention.ms', value: '-1' },
    // Whatever the broker's default, messages stay in a form that every client can read.
    { name: 'compression.type', value: 'producer' },
    { name: 'max.message.bytes', value: String(8 * 2 ** 20) },
  ],
};

// kafkajs does not split a batch, and by default a broker refuses one over 1 MB.
const CHUNK_BYTES = 512 * 1024;
const HEARTBEAT_MS = 1000;
const HEADERS = { 'content-type': 'application/cloudevents+json; charset=UTF-8' };

export interface Reader {
  onJoin(): void;
  /** A broker has answered a request for messages, if only with none. */
  onFetch(): void;
  /** One partition's next messages, in order. If it throws, they come again. */
  onMessages(values: string[]): Promise<void>;
}

/** The site's topic. kafkajs is no longer maintained, so nothing outside this folder knows of it. */
export class Topic {
  private readonly config: ReturnType<typeof clientConfig>;
  private readonly name: string;
  private readonly groupId: string;
  private readonly partitions: number;
  private sending?: { readonly session: Session; readonly producer: Promise<Producer> } | undefined;

  constructor(
    settings: Settings,
    private readonly logger: Logger,
    private readonly beforeCreating: () => Promise<void>,
  ) {
    this.config = clientConfig(settings, logger);
    this.name = settings.KAFKA_TOPIC;
    this.partitions = settings.KAFKA_PARTITIONS;
    this.groupId = settings.KAFKA_GROUP ?? `${this.name}.workers`;
  }

  /** Resolves once every in-sync replica has the messages. After a failure, some may have arrived. */
  async send(messages: readonly Message[]): Promise<void> {
    const session = this.sending?.session ?? this.newSession();
    this.sending ??= { session, producer: this.connectProducer(session) };
    try {
      const producer = await this.sending.producer;
      for (const chunk of chunksOf(messages, CHUNK_BYTES)) {
        const oversized = chunk.some(({ value }) => value.length > CHUNK_BYTES);
        await producer.send({
          topic: this.name,
          acks: -1,
          compression: oversized ? kafkajs.CompressionTypes.GZIP : kafkajs.CompressionTypes.None,
          messages: chunk.map((message) => ({ ...message, headers: HEADERS })),
        });
      }
    } catch (error) {
      // A producer that has failed may cling to a dead leader or a deleted topic.
      await this.closeProducer();
      throw session.blame(error);
    }
  }

  async closeProducer(): Promise<void> {
    const { sending } = this;
    this.sending = undefined;
    await sending?.producer.then((connected) => connected.disconnect()).catch(this.note('disconnect'));
    sending?.session.end();
  }

  /** Reads this process's share of the partitions until `stopped` resolves. Any crash of the consumer rejects. */
  async read(reader: Reader, stopped: Promise<unknown>): Promise<void> {
    const session = this.newSession();
    try {
      await this.createIfMissing(session);
      await this.consume(session, reader, stopped);
    } catch (error) {
      throw session.blame(error);
    } finally {
      session.end();
    }
  }

  /** Changes nothing. It rejects if the topic cannot be used, or is missing and could not be made. */
  async inspect(): Promise<'THERE' | 'MISSING'> {
    const session = this.newSession();
    try {
      return (await this.asAdmin(session, (admin) => this.isToBeCreated(admin))) ? 'MISSING' : 'THERE';
    } catch (error) {
      throw session.blame(error);
    } finally {
      session.end();
    }
  }

  private newSession(): Session {
    // kafkajs starts with the first broker, and does not move on from one that is silent.
    const [first, ...rest] = this.config.brokers;
    if (first) this.config.brokers = [...rest, first];
    return new Session(this.config);
  }

  private async consume(session: Session, reader: Reader, stopped: Promise<unknown>): Promise<void> {
    const consumer = session.kafka.consumer({
      groupId: this.groupId,
      allowAutoTopicCreation: false,
      // We use no transactions, and somebody else's open one must not hold our events back.
      readUncommitted: true,
      sessionTimeout: 10_000,
      heartbeatInterval: HEARTBEAT_MS,
      // Leaving the group and rebalancing both wait for the fetch in flight.
      maxWaitTimeInMs: 1000,
      // It would restart itself after some crashes and not after others (kafkajs issue 1443).
      retry: { retries: 3, initialRetryTime: 100, restartOnFailure: async () => false },
    });
    const crashed = new Promise<Error>((resolve) => {
      consumer.on(consumer.events.CRASH, ({ payload }) => resolve(payload.error));
    });
    consumer.on(consumer.events.GROUP_JOIN, () => reader.onJoin());
    consumer.on(consumer.events.FETCH, () => reader.onFetch());
    consumer.on(consumer.events.REQUEST_TIMEOUT, session.onTimeout);
    try {
      await consumer.connect();
      await consumer.subscribe({ topics: [this.name], fromBeginning: true });
      await consumer.run({
        partitionsConsumedConcurrently: 4,
        eachBatch: async ({ batch, heartbeat }) => {
          // It sends no heartbeat by itself while a batch is being handled.
          const beating = setInterval(() => heartbeat().catch(this.note('heartbeat')), HEARTBEAT_MS);
          await reader
            .onMessages(batch.messages.map(({ value }) => String(value)))
            .finally(() => clearInterval(beating));
        },
      });
      const crash = await Promise.race([crashed, stopped.then(() => null)]);
      if (crash) throw crash;
    } finally {
      await consumer.disconnect().catch(this.note('disconnect'));
    }
  }

  /** These fail in every outage and rebalance, which the bridge reports once. */
  private note(request: string): (err: unknown) => void {
    return (err) => this.logger.debug({ err, request }, 'A request to Kafka failed');
  }

  private async connectProducer(session: Session): Promise<Producer> {
    await this.createIfMissing(session);
    // Its idempotent mode is experimental and retries for ever. One request at a time keeps the order,
    // and readers drop duplicates by position.
    const producer = session.kafka.producer({
      allowAutoTopicCreation: false,
      maxInFlightRequests: 1,
      createPartitioner: kafkajs.Partitioners.DefaultPartitioner,
      retry: { retries: 3, initialRetryTime: 100 },
    });
    producer.on(producer.events.REQUEST_TIMEOUT, session.onTimeout);
    await producer.connect();
    return producer;
  }

  private createIfMissing(session: Session): Promise<void> {
    return this.asAdmin(session, async (admin) => {
      if (!(await this.isToBeCreated(admin))) return;
      await this.beforeCreating();
      await admin.createTopics(this.creation());
    });
  }

  private async asAdmin<T>(session: Session, work: (admin: Admin) => Promise<T>): Promise<T> {
    const admin = session.kafka.admin({ retry: { retries: 0 } });
    admin.on(admin.events.REQUEST_TIMEOUT, session.onTimeout);
    try {
      await admin.connect();
      return await work(admin);
    } finally {
      await admin.disconnect();
    }
  }

  /** Brokers learn of a new topic a moment later (kafkajs issue 1563). A first use that fails is tried again. */
  private creation(): Parameters<Admin['createTopics']>[0] {
    return {
      topics: [{ topic: this.name, numPartitions: this.partitions, ...NEW_TOPIC }],
      waitForLeaders: false,
    };
  }

  /** Only a trial: if creating is refused, or the topic is there after all, the relay keeps its place. */
  private async isToBeCreated(admin: Admin): Promise<boolean> {
    return !(await this.exists(admin)) && admin.createTopics({ ...this.creation(), validateOnly: true });
  }

  private async exists(admin: Admin): Promise<boolean> {
    try {
      await admin.fetchTopicMetadata({ topics: [this.name] });
      return true;
    } catch (error) {
      if (rootCause(error).type === 'UNKNOWN_TOPIC_OR_PARTITION') return false;
      throw error;
    }
  }
}
