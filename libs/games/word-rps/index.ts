export type { WordBoard } from './board';
export * from './letters';
export * from './read-sentence';
export * from './word-rps';
