import type { Settings } from '@throwdown/settings';
import kafkajs, { type Kafka, type Producer } from 'kafkajs';
import type { Logger } from 'pino';
import { chunksOf, type Message } from './chunks';
import { createClient } from './client';

const NEW_TOPIC = {
  // As many replicas as the cluster's own default.
  replicationFactor: -1,
  configEntries: [
    // Kafka's default is a week. Events are permanent, and a new reader should find them all.
    { name: 'retention.ms', value: '-1' },
    { name: 'max.message.bytes', value: String(8 * 2 ** 20) },
  ],
};

// kafkajs does not split a batch, and by default a broker refuses one over 1 MB.
const CHUNK_BYTES = 512 * 1024;
const HEARTBEAT_MS = 1000;
const HEADERS = { 'content-type': 'application/cloudevents+json; charset=UTF-8' };

export interface Reader {
  onJoin(): void;
  /** One partition's next messages, in order. If it throws, they come again. */
  onMessages(values: string[]): Promise<void>;
}

/** The site's topic. kafkajs is no longer maintained, so only this file and client.ts know of it. */
export class Topic {
  private readonly kafka: Kafka;
  private readonly name: string;
  private readonly groupId: string;
  private readonly partitions: number;
  private producer?: Promise<Producer>;

  constructor(
    settings: Settings,
    private readonly logger: Logger,
    private readonly beforeCreating: () => Promise<void>,
  ) {
    this.kafka = createClient(settings, logger);
    this.name = settings.KAFKA_TOPIC;
    this.partitions = settings.KAFKA_PARTITIONS;
    this.groupId = settings.KAFKA_GROUP ?? `${this.name}.workers`;
  }

  /** Resolves once every in-sync replica has the messages. After a failure, some may have arrived. */
  async send(messages: readonly Message[]): Promise<void> {
    try {
      const producer = await (this.producer ??= this.connectProducer());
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
      throw error;
    }
  }

  async closeProducer(): Promise<void> {
    const { producer } = this;
    this.producer = undefined;
    await producer?.then((connected) => connected.disconnect()).catch(this.note('disconnect'));
  }

  /** Reads this process's share of the partitions until `stopped` resolves. Any crash of the consumer rejects. */
  async read(reader: Reader, stopped: Promise<unknown>): Promise<void> {
    await this.createIfMissing();
    const consumer = this.kafka.consumer({
      groupId: this.groupId,
      allowAutoTopicCreation: false,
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

  private async connectProducer(): Promise<Producer> {
    await this.createIfMissing();
    // Its idempotent mode is experimental and retries for ever. One request at a time keeps the order,
    // and readers drop duplicates by position.
    const producer = this.kafka.producer({
      allowAutoTopicCreation: false,
      maxInFlightRequests: 1,
      createPartitioner: kafkajs.Partitioners.DefaultPartitioner,
      retry: { retries: 3, initialRetryTime: 100 },
    });
    await producer.connect();
    return producer;
  }

  private async createIfMissing(): Promise<void> {
    const admin = this.kafka.admin({ retry: { retries: 0 } });
    try {
      await admin.connect();
      if ((await admin.listTopics()).includes(this.name)) return;
      await this.beforeCreating();
      // Brokers learn of a new topic a moment later (kafkajs issue 1563). A first use that fails is tried again.
      await admin.createTopics({
        topics: [{ topic: this.name, numPartitions: this.partitions, ...NEW_TOPIC }],
        waitForLeaders: false,
      });
    } finally {
      await admin.disconnect();
    }
  }
}
