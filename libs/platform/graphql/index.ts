export * from './connection';
export type { Context, Identify, Input } from './context';
export * from './errors';
export * from './graphql-module';
export * from './schema';
export * from './sockets';
