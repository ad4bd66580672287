export * from './moving.module';
export { HOLDS_IDS } from './file/ids';
export { STREAMS } from './file/read';
