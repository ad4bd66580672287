import type { Database, Transaction } from '@throwdown/database';

/** A database whose transactions are savepoints of `tx`, so that all of them commit together or none does. */
export function within(tx: Transaction): Database {
  let last: Promise<unknown> = Promise.resolve();
  // There is one connection, so each user of it waits for the one before, as on PGlite.
  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = last.then(work);
    last = result.catch(() => undefined);
    return result;
  }

  async function nested<T>(work: (inner: Transaction) => Promise<T>): Promise<T> {
    await tx.script('savepoint nested');
    try {
      const result = await work(tx);
      await tx.script('release savepoint nested');
      return result;
    } catch (error) {
      await tx.script('rollback to savepoint nested; release savepoint nested');
      throw error;
    }
  }

  return {
    query: (statement) => inTurn(() => tx.query(statement)),
    transaction: (work) => inTurn(() => nested(work)),
    close: () => inTurn(() => Promise.resolve()),
  };
}
