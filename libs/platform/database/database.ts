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
}

/** Carries wake-ups between processes. Some may be lost, so `onConnect` is the cue to look again. */
export interface Channel {
  send(payload: string): Promise<void>;
  listen(onMessage: (payload: string) => void, onConnect: () => void): Promise<void>;
}

export interface Database extends Queryable {
  /**
   * Inside `work`, use only `tx`: PGlite has one connection, and the database itself would wait for ever.
   * An `urgent` transaction is one that a player waits for. On PGlite it goes before whatever else is queued.
   */
  transaction<T>(work: (tx: Transaction) => Promise<T>, options?: { readonly urgent?: boolean }): Promise<T>;
  /** Absent on PGlite, which has no other process to talk to. */
  readonly channel?: Channel;
  close(): Promise<void>;
}

/** The SQLSTATE of a database error, such as 23505 for a unique violation. */
export function sqlState(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}
