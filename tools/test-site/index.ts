export * from '@throwdown/test-database';
export * from '@throwdown/testing';
export * from './clock';
export * from './post';
export * from './rebuild';
export * from './site';
