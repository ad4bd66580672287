export * from './bridge';
export { kafkaMigrations } from './relay-checkpoints';
