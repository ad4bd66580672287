export * from './data-folder';
export * from './database';
export * from './migrations';
export * from './open';
export * from './pglite';
export * from './postgres';
export * from './signals';
export * from './statements';
