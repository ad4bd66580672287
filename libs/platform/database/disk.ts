import { statfsSync } from 'node:fs';
import { sqlState } from './database';

export const MB = 2 ** 20;
/** An embedded site stops writing with less than this free: room for the next two files of its write-ahead log. */
const FULL_BYTES = 32 * MB;
/** Months of a club's growth, or a few hours of some other program's. */
const LOW_BYTES = 500 * MB;

/** PostgreSQL's own code for a full disk. The embedded database refuses writes with it too. */
export const DISK_FULL = '53100';

export interface DiskState {
  readonly freeBytes: number;
  readonly level: 'OK' | 'LOW' | 'FULL';
}

/** How much room there is on the disk that holds a folder, or would be once `takenBytes` more are used. */
export function diskState(folder: string, takenBytes = 0): DiskState {
  const { blocks, bavail, bsize } = statfsSync(folder);
  // Some network file systems report no size at all.
  const freeBytes = blocks === 0 ? Infinity : bavail * bsize - takenBytes;
  return { freeBytes, level: levelOf(freeBytes) };
}

export function levelOf(freeBytes: number): DiskState['level'] {
  return freeBytes < FULL_BYTES ? 'FULL' : freeBytes < LOW_BYTES ? 'LOW' : 'OK';
}

export function isDiskFull(error: unknown): boolean {
  return sqlState(error) === DISK_FULL;
}
