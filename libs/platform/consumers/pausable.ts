import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Database, Queryable, Transaction, TransactionOptions } from '@throwdown/database';

/** Commits what has been written so far and lets others have the database. The next statement begins anew. */
export type Pause = () => Promise<void>;

interface Open {
  readonly tx: Transaction;
  /** Commits, or rolls back if it is given a failure. */
  end(failure?: Promise<never>): Promise<void>;
}

function begin(db: Database, options?: TransactionOptions): Promise<Open> {
  return new Promise((opened, failed) => {
    const ended: Promise<void> = db.transaction(
      (tx) => new Promise<void>((finish) => opened({ tx, end: (failure) => (finish(failure), ended) })),
      options,
    );
    ended.catch(failed);
  });
}

/** For reads that need not share a transaction. The first costs no pause. */
export function pausingBetween(tx: Transaction, pause: Pause): Queryable {
  let count = 0;
  return {
    async query(statement) {
      if (count++ > 0) await pause();
      return tx.query(statement);
    },
  };
}

/** Like `db.transaction`, but in as many transactions as `work` asks for. Each begins with `prepare`. */
export async function pausable<T>(
  db: Database,
  prepare: (tx: Transaction) => Promise<void>,
  work: (tx: Transaction, pause: Pause) => Promise<T>,
  options?: TransactionOptions,
): Promise<T> {
  let open: Promise<Open> | undefined;
  let ready: Promise<Transaction> | undefined;
  const current = (): Promise<Transaction> =>
    (ready ??= (open = begin(db, options)).then(({ tx }) => prepare(tx).then(() => tx)));
  const end = async (failure?: unknown[]): Promise<void> => {
    const last = open;
    open = ready = undefined;
    await (await last)?.end(failure && Promise.reject(failure[0]));
  };
  const tx: Transaction = {
    query: async (statement) => (await current()).query(statement),
    script: async (text) => (await current()).script(text),
    send: async (statement) => (await current()).send(statement),
    sendSlice: async (statements) => (await current()).sendSlice(statements),
    giveWay: async () => (await current()).giveWay(),
  };
  try {
    const value = await work(tx, () => end().then(() => nextTurn()));
    await end();
    return value;
  } catch (error) {
    await end([error]);
    throw error;
  }
}
