export * from './moving.module';
export { STREAMS } from './file/read';
