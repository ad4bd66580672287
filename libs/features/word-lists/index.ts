export * from './word-list';
export * from './word-lists.module';
