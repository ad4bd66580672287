import type { Sql } from 'sql-template-tag';

/**
 * Runs SQL the same way on both drivers: columns come back in camelCase, `bigint` as a number,
 * `timestamptz` as a Date and `jsonb` parsed. Parameters are strings, numbers, booleans, Dates, null,
 * arrays of strings or numbers (cast them: `${ids}::text[]`) and `json(value)`.
 */
export interface Queryable {
  query<Row = Record<string, unknown>>(statement: Sql): Promise<Row[]>;
}

export interface Transaction extends Queryable {
  /** Runs several statements that take no parameters. */
  script(text: string): Promise<void>;
  /** Saves a round trip: the statement may wait to go with the next one or the commit, which then fails in its place. */
  send(statement: Sql): Promise<void>;
  /**
   * Sends a part of a large write. If only sends follow it in a `divisible` transaction, PGlite serves others between
   * the parts, and shows them all at the commit. So no other statement or slice may write the rows that it reads or writes.
   */
  sendSlice(statements: readonly Sql[]): Promise<void>;
  /** Call it often in long work. Now and then it lets other requests run. It commits nothing. */
  giveWay(): Promise<void>;
}

export interface TransactionOptions {
  /** A player waits for it. On PGlite it goes before whatever else is queued. */
  readonly urgent?: boolean;
  /**
   * On PGlite, others may have the connection when it gives way and between its slices. The lock that it begins with is
   * not held meanwhile. If that goes wrong it fails with SQLSTATE 40001, and should be run again without this.
   */
  readonly divisible?: boolean;
}

/** Carries wake-ups between processes. Some may be lost, so `onConnect` is the cue to look again. */
export interface Channel {
  send(payload: string): Promise<void>;
  listen(onMessage: (payload: string) => void, onConnect: () => void): Promise<void>;
}

export interface Database extends Queryable {
  /** Inside `work`, use only `tx`: PGlite has one connection, and the database itself would wait for ever. */
  transaction<T>(work: (tx: Transaction) => Promise<T>, options?: TransactionOptions): Promise<T>;
  /** Absent on PGlite, which has no other process to talk to. */
  readonly channel?: Channel;
  close(): Promise<void>;
}

/** The SQLSTATE of a database error, such as 23505 for a unique violation. */
export function sqlState(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}
