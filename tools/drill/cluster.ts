import { kcat, type PrivateKafka, type Service, type TopicSettings } from '@throwdown/stack';
import kafkajs, { type Admin, type Kafka } from 'kafkajs';

const TOPIC = 'throwdown.events';

export interface TopicMessage {
  readonly key: string;
  readonly value: string;
}

/** The drill's own way to the brokers and the site's topic. */
export class Cluster {
  readonly settings: TopicSettings;
  readonly brokers: readonly Service[];
  private readonly client: Kafka;

  constructor({ brokers, services }: PrivateKafka) {
    this.settings = { KAFKA_BROKERS: brokers, KAFKA_TOPIC: TOPIC };
    this.brokers = services;
    this.client = new kafkajs.Kafka({
      brokers: brokers.split(','),
      logLevel: kafkajs.logLevel.NOTHING,
      connectionTimeout: 10_000,
      retry: { retries: 0 },
    });
  }

  async read(): Promise<TopicMessage[]> {
    return (await kcat(this.settings)).map((line) => {
      const [key = '', , value = ''] = line.split('\t');
      return { key, value };
    });
  }

  async send(messages: TopicMessage[]): Promise<void> {
    const producer = this.client.producer({ createPartitioner: kafkajs.Partitioners.DefaultPartitioner });
    await producer.connect();
    await producer.send({ topic: TOPIC, messages }).finally(() => producer.disconnect());
  }

  deleteTopic(): Promise<void> {
    return this.ask((admin) => admin.deleteTopics({ topics: [TOPIC], timeout: 60_000 }));
  }

  /** The broker that leads the most partitions. */
  async leader(): Promise<Service | undefined> {
    const partitions = await this.partitions();
    const led = this.brokers.map((_, id) => partitions.filter(({ leader }) => leader === id).length);
    return this.brokers[led.indexOf(Math.max(...led))];
  }

  /** Whether every broker is in step, and this many workers share the partitions. */
  async isWhole(workers: number): Promise<boolean> {
    const partitions = await this.partitions();
    const [group] = (await this.ask((admin) => admin.describeGroups([`${TOPIC}.workers`]))).groups;
    return (
      partitions.every(({ isr }) => isr.length === this.brokers.length) &&
      group?.state === 'Stable' &&
      group.members.length === workers
    );
  }

  private async partitions(): Promise<kafkajs.PartitionMetadata[]> {
    const { topics } = await this.ask((admin) => admin.fetchTopicMetadata());
    const topic = topics.find(({ name }) => name === TOPIC);
    if (!topic) throw new Error('There is no topic.');
    return topic.partitions;
  }

  private async ask<T>(question: (admin: Admin) => Promise<T>): Promise<T> {
    const admin = this.client.admin();
    await admin.connect();
    try {
      // Until it has asked for something like this, it knows of no broker to put other questions to.
      await admin.listTopics();
      return await question(admin);
    } finally {
      await admin.disconnect();
    }
  }
}
