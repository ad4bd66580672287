export * from './feed.feature';
