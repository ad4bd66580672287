import { isDeepStrictEqual } from 'node:util';
import { type MessagePort, receiveMessageOnPort } from 'node:worker_threads';
import type { PGlite } from '@electric-sql/pglite';
import { Connection } from './connection';
import { Lanes } from './lanes';
import type { Outcome, Reply, Request } from './messages';
import { settleSlices } from './slices';

/**
 * Answers the requests that come to a port. The queue is on this side, so that one statement follows another
 * without waiting for the thread that sent them.
 */
export function servePglite(pglite: PGlite, port: MessagePort): void {
  const connection = new Connection(pglite);
  const sessions = new Map<number, Request[]>();
  const waiting = new Lanes<Request[]>();
  let current: Request[] | undefined;
  let working = false;
  let recovered: Promise<void> | undefined;

  function receive(request: Request): void {
    const known = sessions.get(request.session);
    if (known) return void known.push(request);
    const session = [request];
    sessions.set(request.session, session);
    waiting.add(request.lane, session);
  }

  function next(): Request | undefined {
    // Something more urgent may have come during the last statement.
    for (let entry; (entry = receiveMessageOnPort(port));) receive(entry.message as Request);
    current ??= waiting.take();
    return current?.shift();
  }

  async function answer({ id, steps, last, settle }: Request): Promise<Reply> {
    try {
      let outcome: Outcome = { rows: [], tag: '' };
      for (const step of steps) {
        outcome = await connection.run(step);
        if (step.expected && !isDeepStrictEqual(outcome.rows, step.expected))
          throw new Error('A statement that was repeated gave other rows.');
      }
      return { id, ...outcome };
    } catch (error) {
      return { id, error: { ...(error as Error), message: (error as Error).message } };
    } finally {
      if (last) await connection.rollBack();
      // A failure here ends the thread, so that nobody reads half a write. The next start finishes it.
      if (settle) await settleSlices(connection);
    }
  }

  async function work(): Promise<void> {
    working = true;
    await (recovered ??= settleSlices(connection));
    for (let request; (request = next());) {
      port.postMessage(await answer(request));
      if (!request.last) continue;
      sessions.delete(request.session);
      current = undefined;
    }
    working = false;
  }

  port.on('message', (request: Request) => {
    receive(request);
    if (!working) void work();
  });
}
