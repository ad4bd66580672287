import { DISK_FULL } from '../disk';
import type { Connection } from './connection';
import type { Notice } from './messages';
import type { Care } from './server';
import { describeFullDisk, type Storage } from './storage';
import { Upkeep } from './upkeep';

const READ_ONLY = '25006';

/** Looks after a database in a folder: keeps it from writing to a full disk, and keeps its files small. */
export class Caretaker implements Care {
  private readonly upkeep: Upkeep;
  private full = false;
  private readOnly = false;

  constructor(
    private readonly folder: string,
    private readonly connection: Connection,
    private readonly storage: Storage,
    private readonly tell: (notice: Notice) => void,
  ) {
    this.upkeep = new Upkeep(connection, () => storage.bytesWritten);
  }

  get need(): Care['need'] {
    return this.upkeep.need;
  }

  /** PostgreSQL itself knows which statements write, so it is left to refuse them. */
  async beforeRequest(): Promise<void> {
    const { connection } = this;
    this.full = this.storage.isFull();
    if (this.full === this.readOnly) return;
    if (!connection.inTransaction) {
      await connection.run({ text: `set default_transaction_read_only = ${this.full}` });
      this.readOnly = this.full;
    } else if (this.full) {
      // A transaction that has already failed refuses this, and every write too.
      await connection.run({ text: 'set transaction read only' }).catch(() => undefined);
    }
  }

  explain(error: Error & { code?: string }): Error {
    if (error.code !== READ_ONLY || !(this.full || this.readOnly)) return error;
    return Object.assign(new Error(describeFullDisk(this.folder)), { code: DISK_FULL });
  }

  async step(): Promise<void> {
    try {
      const began = performance.now();
      const step = await this.upkeep.step(this.storage.isFull());
      const ms = Math.round(performance.now() - began);
      this.tell({ severity: 'debug', message: 'Database upkeep', fields: { step, ms } });
    } catch (error) {
      const { message: reason, query } = error as Error & { query?: string };
      this.tell({ severity: 'warn', message: 'Database upkeep failed', fields: { reason, query } });
    }
  }
}
