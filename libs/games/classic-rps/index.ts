export * from './classic-rps';
