export * from './automatic';
export * from './backup';
export { checkBackup } from './file';
export * from './restore';
export { listTables, quoted } from './catalog';
