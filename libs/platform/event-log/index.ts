export * from './cloud-event';
export * from './event-log';
export * from './event-versions';
export type { Idempotency } from './idempotency';
export * from './ids';
export * from './migrations';
export * from './position';
export * from './recorded-event';
export * from './stream';
export type { Unit } from './unit';
export { type Span, STALL_MS, stallsDuring } from './stalls';
export * from './sweep';
export {
  closedLeagues,
  type Closure,
  hasHadLeague,
  isPurged,
  LEAGUE_ARCHIVED,
  markPurged,
  NO_SUCH_LEAGUE,
} from './closure';
