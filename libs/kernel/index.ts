export * from './decider';
export * from './event';
export * from './result';
