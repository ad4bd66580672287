export * from './caller';
export * from './clock';
export * from './feature';
export * from './operations';
export * from './platform';
export * from './secrets';
export * from './text';
