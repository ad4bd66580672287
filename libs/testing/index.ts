export * from './client';
export * from './clock';
export * from './databases';
export * from './people';
export * from './post';
export * from './site';
export * from './until';
