import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { MB } from '../disk';

const RESERVE_BYTES = 32 * MB;
const PIECE_BYTES = MB;

export function isOutOfSpace(error: unknown): boolean {
  const { code, errno } = error as NodeJS.ErrnoException;
  return code === 'ENOSPC' || errno === -constants.errno.EDQUOT;
}

/**
 * A file that keeps some of the disk for the database. PostgreSQL cannot survive a failed write to its log, and even a
 * read or a clean stop may write there, so refusing writes is not enough once another program has taken the last byte.
 */
export class Reserve {
  private readonly path: string;
  private size: number;

  constructor(folder: string) {
    this.path = join(folder, 'reserve');
    this.size = fs.statSync(this.path, { throwIfNoEntry: false })?.size ?? 0;
  }

  get missingBytes(): number {
    return Math.max(0, RESERVE_BYTES - this.size);
  }

  /** Gives up one piece, so that whatever is filling the disk does not get the rest. False if none is left. */
  release(): boolean {
    if (this.size === 0) return false;
    this.size = Math.max(0, this.size - PIECE_BYTES);
    fs.truncateSync(this.path, this.size);
    return true;
  }

  /** False if there is no room, as under a quota, which the disk's own figures do not show. */
  refill(): boolean {
    if (this.missingBytes === 0) return true;
    // A file system that compresses would keep no room for zeros.
    const piece = randomBytes(PIECE_BYTES);
    try {
      for (; this.missingBytes > 0; this.size += PIECE_BYTES)
        fs.appendFileSync(this.path, piece, { mode: 0o600 });
      return true;
    } catch (error) {
      if (isOutOfSpace(error)) return false;
      throw error;
    }
  }
}
