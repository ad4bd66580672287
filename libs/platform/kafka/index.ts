export * from './bridge';
export { kafkaMigrations, findUnsent, forgetWhatWasSent } from './relay-checkpoints';
export { chunksOf, type Message } from './chunks';
export { explainKafkaFailure } from './diagnosis';
export { Relay } from './relay';
export { Topic } from './topic';
