export * from './automatic';
export * from './backup';
export { checkBackup } from './file';
export * from './restore';
