import type { MessagePort } from 'node:worker_threads';
import type { Database, Transaction } from '../database';
import type { Lane, Outcome, Reply, Request, Step } from './messages';

const BEGIN: Step = { text: 'begin', values: [] };
const COMMIT: Step = { text: 'commit', values: [] };

class DatabaseError extends Error {}

/** The database that `servePglite` serves at the other end of a port. `shutDown` runs once the last work is done. */
export function connectToPglite(port: MessagePort, shutDown: () => Promise<void>): Database {
  const awaited = new Map<number, (reply: Reply) => void>();
  const running = new Set<Promise<unknown>>();
  let counter = 0;
  let closing: Promise<void> | undefined;

  port.on('message', (reply: Reply) => {
    awaited.get(reply.id)?.(reply);
    awaited.delete(reply.id);
  });

  /** Empties `steps`, but not if they cannot be posted: a transaction must not go on without them. */
  async function ask(session: number, lane: Lane, steps: Step[], last: boolean): Promise<Outcome> {
    const id = ++counter;
    port.postMessage({ id, session, lane, steps, last } satisfies Request);
    steps.length = 0;
    const reply = await new Promise<Reply>((resolve) => awaited.set(id, resolve));
    if ('error' in reply) throw Object.assign(new DatabaseError(reply.error.message), reply.error);
    return reply;
  }

  /** BEGIN and whatever is sent go with the next statement, or with the commit. */
  async function transact<T>(lane: Lane, work: (tx: Transaction) => Promise<T>): Promise<T> {
    const session = ++counter;
    const unsent = [BEGIN];
    let ended = false;
    const add = (step: Step): Step[] => {
      if (ended) throw new Error('The transaction has ended.');
      unsent.push(step);
      return unsent;
    };
    try {
      const value = await work({
        query: async <Row>({ text, values }: Step) =>
          (await ask(session, lane, add({ text, values }), false)).rows as Row[],
        script: async (text) => void (await ask(session, lane, add({ text }), false)),
        send: async ({ text, values }) => void add({ text, values }),
      });
      const commit = ask(session, lane, add(COMMIT), true);
      ended = true;
      // After an error that `work` caught, PostgreSQL answers COMMIT by rolling back.
      if ((await commit).tag === 'COMMIT') return value;
    } catch (error) {
      // A session's last request rolls back whatever it leaves open. Here there has been none yet.
      const open = !ended || unsent.length > 0;
      ended = true;
      if (open) await ask(session, lane, [], true);
      throw error;
    }
    throw Object.assign(new DatabaseError('The transaction was rolled back.'), { code: '25P02' });
  }

  async function whileOpen<T>(start: () => Promise<T>): Promise<T> {
    if (closing) throw new Error('The database is closed.');
    const work = start();
    running.add(work);
    try {
      return await work;
    } finally {
      running.delete(work);
    }
  }

  return {
    query: async <Row>({ text, values }: Step) =>
      (await whileOpen(() => ask(++counter, 'statement', [{ text, values }], true))).rows as Row[],
    transaction: (work, options) =>
      whileOpen(() => transact(options?.urgent ? 'urgent' : 'transaction', work)),
    close: () => (closing ??= Promise.allSettled(running).then(shutDown)),
  };
}
