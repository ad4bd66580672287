export * from './bridge';
export * from './cloud-event';
export { kafkaMigrations } from './relay-checkpoints';
