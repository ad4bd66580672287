// What passes between the thread that takes requests and the one that runs PGlite.
import type { MessagePort } from 'node:worker_threads';

export interface ThreadData {
  readonly folder: string;
  /** For requests and replies. */
  readonly port: MessagePort;
  readonly notices: MessagePort;
  /** One shared number: the bytes that the database has written. */
  readonly written: BigInt64Array;
}

/** A line for the site's log. */
export interface Notice {
  readonly severity: 'debug' | 'info' | 'warn' | 'error';
  readonly message: string;
  readonly fields: object;
}

/** A statement, or without `values` a script. */
export interface Step {
  readonly text: string;
  readonly values?: readonly unknown[];
  /** The rows that it gave when it was first run. Any others are a failure. */
  readonly expected?: Outcome['rows'];
}

/** Who goes first when several wait for the connection. */
export const LANES = ['urgent', 'statement', 'transaction'] as const;
export type Lane = (typeof LANES)[number];

/**
 * Steps to run in order, until one fails. A session is a lone statement or a transaction: it has the connection
 * from its first request to its `last`.
 */
export interface Request {
  readonly id: number;
  readonly session: number;
  readonly lane: Lane;
  readonly steps: readonly Step[];
  readonly last: boolean;
  /** Ends a write that was made in slices, before anything else runs. */
  readonly settle?: boolean;
}

/** The outcome of a request's final step. */
export interface Outcome {
  readonly rows: Record<string, unknown>[];
  /** PostgreSQL's word for what it did, such as `COMMIT`. */
  readonly tag: string;
}

/** An error goes as its fields, since cloning one keeps only its message. */
export type Reply = { readonly id: number } & (Outcome | { readonly error: { readonly message: string } });
