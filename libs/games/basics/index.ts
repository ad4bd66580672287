export * from './duel';
export * from './hands';
