export * from './automatic';
export * from './backup';
export { checkBackup, type BackupSummary } from './file';
export * from './restore';
