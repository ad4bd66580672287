export * from './bots.feature';
