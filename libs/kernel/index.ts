export * from './decider';
export * from './durations';
export * from './event';
export * from './game';
export * from './match-events';
export * from './match-terms';
export * from './result';
