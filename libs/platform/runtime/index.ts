export * from './caller';
export * from './clock';
export * from './feature';
export * from './logger';
export * from './operations';
export * from './platform';
export * from './secrets';
export * from './text';
