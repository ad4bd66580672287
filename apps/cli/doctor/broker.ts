import { explainKafkaFailure, Topic } from '@throwdown/kafka';
import { createLogger } from '@throwdown/runtime';
import type { Settings } from '@throwdown/settings';
import { fail, type Finding, fine, off, warn } from './finding';

export async function checkBroker(settings: Settings): Promise<Finding> {
  const { KAFKA_BROKERS, KAFKA_TOPIC } = settings;
  if (!KAFKA_BROKERS) return off('KAFKA_BROKERS is not set. The site needs no broker.');
  const topic = new Topic(
    settings,
    createLogger({ ...settings, LOG_LEVEL: 'silent' }),
    async () => undefined,
  );
  try {
    return (await topic.inspect()) === 'THERE'
      ? fine(`Kafka answers, and has the topic ${KAFKA_TOPIC}.`)
      : warn(
          `Kafka has no topic ${KAFKA_TOPIC} yet. Start a worker, which will make it, or check KAFKA_TOPIC.`,
        );
  } catch (error) {
    return fail(explainKafkaFailure(error));
  }
}
