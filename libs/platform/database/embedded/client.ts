import type { MessagePort } from 'node:worker_threads';
import type { Database } from '../database';
import type { Outcome, Reply, Request, Step } from './messages';
import { DatabaseError, EmbeddedTransaction, type Line } from './transaction';

interface Served extends Database {
  /** How many requests have been answered, or null if none is waiting. */
  answered(): number | null;
}

/** The database that `servePglite` serves at the other end of a port. `shutDown` runs once the last work is done. */
export function connectToPglite(port: MessagePort, shutDown: () => Promise<void>): Served {
  const awaited = new Map<number, (reply: Reply) => void>();
  const running = new Set<Promise<unknown>>();
  let counter = 0;
  let slicing = Promise.resolve();
  let replies = 0;
  let closing: Promise<void> | undefined;

  port.on('message', (reply: Reply) => {
    replies++;
    awaited.get(reply.id)?.(reply);
    awaited.delete(reply.id);
  });

  function ask(request: Omit<Request, 'id'>): Promise<Outcome> {
    const id = ++counter;
    port.postMessage({ id, ...request } satisfies Request);
    return new Promise((resolve, reject) =>
      awaited.set(id, (reply) =>
        'error' in reply
          ? reject(Object.assign(new DatabaseError(reply.error.message), reply.error))
          : resolve(reply),
      ),
    );
  }

  const line: Line = {
    ask,
    newSession: () => ++counter,
    inTurn: (write) => (slicing = slicing.then(write, write)),
  };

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
    async query<Row>({ text, values }: Step) {
      const request = {
        session: ++counter,
        lane: 'statement',
        steps: [{ text, values }],
        last: true,
      } as const;
      return (await whileOpen(() => ask(request))).rows as Row[];
    },
    transaction: (work, options) => whileOpen(() => new EmbeddedTransaction(line, options).run(work)),
    answered: () => (awaited.size > 0 ? replies : null),
    close: () => (closing ??= Promise.allSettled(running).then(shutDown)),
  };
}
