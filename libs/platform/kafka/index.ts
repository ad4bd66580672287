export * from './bridge';
export { kafkaMigrations, findUnsent, forgetWhatWasSent } from './relay-checkpoints';
export { chunksOf, type Message } from './chunks';
export { Relay } from './relay';
