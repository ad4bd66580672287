export const REQUEST_TIMEOUT_MS = 15_000;

/** A request went unanswered on a connection that stayed open. */
export class KafkaSilence extends Error {
  constructor(broker: string) {
    super(`The broker at ${broker} has not answered for ${REQUEST_TIMEOUT_MS / 1000} seconds`);
  }
}

const MAKE_IT = 'Create the topic yourself, with retention.ms=-1.';

/** By the type of a broker's error, or else by the name of the client's. */
const ADVICE: Readonly<Record<string, string>> = {
  TOPIC_AUTHORIZATION_FAILED:
    'Allow this user Describe, Read and Write on KAFKA_TOPIC, and Create if it does not exist yet.',
  GROUP_AUTHORIZATION_FAILED: 'Allow this user Read on KAFKA_GROUP.',
  POLICY_VIOLATION: MAKE_IT,
  INVALID_CONFIG: MAKE_IT,
  INVALID_REPLICATION_FACTOR: `The cluster has fewer brokers than its default number of replicas. ${MAKE_IT}`,
  INVALID_PARTITIONS: 'Lower KAFKA_PARTITIONS.',
  INVALID_TOPIC_EXCEPTION: 'Choose another KAFKA_TOPIC. Two names may not differ only by "." and "_".',
  LEADER_NOT_AVAILABLE: 'A partition of KAFKA_TOPIC has no leader. Start the brokers that hold it.',
  KafkaJSSASLAuthenticationError: 'Check KAFKA_SASL, KAFKA_USERNAME and KAFKA_PASSWORD.',
  KafkaJSConnectionError: 'Check KAFKA_BROKERS, KAFKA_TLS and the address that the broker advertises.',
  KafkaJSConnectionClosedError: 'If this lasts, check KAFKA_TLS and KAFKA_SASL.',
};

/** kafkajs wraps an error once for its retries and once for a crash, and keeps a refusal to create in a list. */
export function rootCause(error: unknown): Error & { readonly type?: string } {
  const { cause, errors } = Object(error) as { cause?: unknown; errors?: unknown[] };
  const inner = errors?.[0] ?? cause;
  if (inner instanceof Error) return rootCause(inner);
  return error instanceof Error ? error : new Error(String(error));
}

/** What is wrong and what to do, in one line. */
export function explainKafkaFailure(error: unknown): string {
  const { name, type, message } = rootCause(error);
  const refusal = name === 'KafkaJSCreateTopicError' ? 'Creating the topic was refused: ' : '';
  return `${refusal}${message.replace(/\.$/, '')}. ${ADVICE[type ?? name] ?? ''}`.trim();
}
