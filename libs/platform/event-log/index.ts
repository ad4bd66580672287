export * from './cloud-event';
export * from './event-log';
export type { Idempotency } from './idempotency';
export * from './ids';
export * from './migrations';
export * from './position';
export * from './recorded-event';
export * from './stream';
export type { EmitOptions, Unit, Work } from './unit';
