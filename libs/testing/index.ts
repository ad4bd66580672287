export * from '@throwdown/test-database';
export * from './client';
export * from './people';
export * from './until';
