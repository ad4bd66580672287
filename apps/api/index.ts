export * from './api';
export * from './drain';
