export * from './letters';
export * from './word-rps';
