import fs from 'node:fs';
import { type DiskState, diskState, levelOf, MB } from '../disk';
import type { Notice } from './messages';
import { isOutOfSpace, Reserve } from './reserve';

/** A state is left only with this much to spare, so that it does not flicker. */
const MARGIN_BYTES = 16 * MB;
/** Writes stay refused for this long, so that a heartbeat fails and deadlines know of the outage. */
const SHORTEST_REFUSAL_MS = 5000;
const REMINDER_MS = 24 * 60 * 60 * 1000;

type Write = (fd: number, bytes: Uint8Array, offset: number, length: number, position?: number) => number;

/** The disk under the database's thread: whether it has room, and what is written to it. */
export class Storage {
  private readonly reserve: Reserve;
  private level: DiskState['level'] = 'OK';
  private toldAt = 0;
  private refilling = false;

  /** `written` counts the database's bytes, where the parent thread can see them. */
  constructor(
    private readonly folder: string,
    private readonly written: BigInt64Array,
    private readonly tell: (notice: Notice) => void,
  ) {
    this.reserve = new Reserve(folder);
  }

  get bytesWritten(): number {
    return Number(this.written[0]);
  }

  /**
   * From now on, a write that finds the disk full draws on the reserve. PGlite has no hook for that, and writes already
   * while it opens, so this replaces the function that it calls. Other threads have their own.
   */
  interceptWrites(): void {
    const original: Write = fs.writeSync;
    const write: Write = (fd, bytes, offset, length, position) => {
      if (this.refilling) return original(fd, bytes, offset, length, position);
      for (let done = 0; done < length;) {
        try {
          const at = typeof position === 'number' ? position + done : undefined;
          done += original(fd, bytes, offset + done, length - done, at);
        } catch (error) {
          if (!isOutOfSpace(error) || !this.reserve.release()) throw error;
        }
      }
      Atomics.add(this.written, 0, BigInt(length));
      return length;
    };
    Object.assign(fs, { writeSync: write });
  }

  /** Looks at the disk, which takes microseconds, and tells of any change. */
  isFull(): boolean {
    const sinceTold = performance.now() - this.toldAt;
    if (this.level === 'FULL' && sinceTold < SHORTEST_REFUSAL_MS) return true;
    const { freeBytes } = diskState(this.folder);
    const room = freeBytes - this.reserve.missingBytes;
    let level = levelOf(room - MARGIN_BYTES) === this.level ? this.level : levelOf(room);
    if (level !== 'FULL' && !this.refill()) level = 'FULL';

    if (level !== this.level || (level !== 'OK' && sinceTold > REMINDER_MS)) {
      const fields = { folder: this.folder, freeMb: Math.floor(freeBytes / MB) };
      for (const [severity, message] of newsOf(this.level, level)) this.tell({ severity, message, fields });
      [this.level, this.toldAt] = [level, performance.now()];
    }
    return level === 'FULL';
  }

  private refill(): boolean {
    this.refilling = true;
    try {
      return this.reserve.refill();
    } finally {
      this.refilling = false;
    }
  }
}

function* newsOf(was: DiskState['level'], is: DiskState['level']): Iterable<[Notice['severity'], string]> {
  if (is === 'FULL') yield ['error', 'The disk is full. Nothing can be saved until space is freed'];
  else if (was === 'FULL') yield ['info', 'The disk has room again, and changes are being saved'];
  if (is === 'LOW') yield ['warn', 'The disk is nearly full. Free some space'];
}

export function describeFullDisk(folder: string): string {
  const free = Math.floor(diskState(folder).freeBytes / MB);
  return `The disk that holds ${folder} is full: ${free} MB is free. Make room for at least 200 MB.`;
}
