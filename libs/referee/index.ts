export * from './commands';
export * from './commitment';
export * from './decider';
export type { DatedEvent } from './draft';
export * from './grid';
export { type GridRefusal, type GridResult, CHALLENGE, CONCEDE, NO_THROW } from './column';
export * from './match';
export { checkSetup, type MatchSetup } from './setup';
export * from './views';
