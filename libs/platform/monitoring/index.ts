export * from './metrics';
export * from './monitor';
