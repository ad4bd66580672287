export * from './connection';
export type { Context, Input } from './context';
export * from './errors';
export * from './gate';
export * from './graphql-module';
export * from './http-edge';
export * from './schema';
export * from './sockets';
export * from './download';
