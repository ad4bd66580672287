export * from './settings';
export * from './startup-error';
