import { isDeepStrictEqual } from 'node:util';
import { type MessagePort, receiveMessageOnPort } from 'node:worker_threads';
import type { PGlite } from '@electric-sql/pglite';
import { Connection } from './connection';
import { Lanes } from './lanes';
import type { Outcome, Reply, Request } from './messages';
import { settleSlices } from './slices';

/** Upkeep waits until no player has written for this long. */
const LULL_MS = 250;

/** What a database on a disk needs besides answers. */
export interface Care {
  beforeRequest(): Promise<void>;
  /** The error to answer with in place of PostgreSQL's own. */
  explain(error: Error): Error;
  /** Whether `step` has work, and whether that can wait for a lull. */
  readonly need: 'NONE' | 'DUE' | 'OVERDUE';
  step(): Promise<void>;
}

/**
 * Answers the requests that come to a port. The queue is on this side, so that one statement follows another
 * without waiting for the thread that sent them. Returns the way to stop.
 */
export function servePglite(
  pglite: PGlite,
  port: MessagePort,
  careFor?: (connection: Connection) => Care,
): () => Promise<void> {
  const connection = new Connection(pglite);
  let care = careFor?.(connection);
  const sessions = new Map<number, Request[]>();
  const waiting = new Lanes<Request[]>();
  let current: Request[] | undefined;
  let recovered: Promise<void> | undefined;
  let working: Promise<void> | undefined;
  let urgentAt = -Infinity;
  let lull: NodeJS.Timeout | undefined;

  function receive(request: Request): void {
    if (request.lane === 'urgent') urgentAt = performance.now();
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
      await care?.beforeRequest();
      let outcome: Outcome = { rows: [], tag: '' };
      for (const step of steps) {
        outcome = await connection.run(step);
        if (step.expected && !isDeepStrictEqual(outcome.rows, step.expected))
          throw new Error('A statement that was repeated gave other rows.');
      }
      return { id, ...outcome };
    } catch (cause) {
      const error = care?.explain(cause as Error) ?? (cause as Error);
      return { id, error: { ...error, message: error.message } };
    } finally {
      if (last) await connection.rollBack();
      // A failure here ends the thread, so that nobody reads half a write. The next start finishes it.
      if (settle) await settleSlices(connection);
    }
  }

  /** Ends a session, with a step of overdue upkeep if it may have written. A read is often the first half of a throw. */
  async function finish({ session, lane }: Request, reply: Reply): Promise<void> {
    sessions.delete(session);
    current = undefined;
    const wasRead = 'tag' in reply && reply.tag.startsWith('SELECT');
    // Others are answered after the step, so that a long write rests after it and not during it.
    if (lane === 'urgent') port.postMessage(reply);
    if (care?.need === 'OVERDUE' && !wasRead) await care.step();
    if (lane !== 'urgent') port.postMessage(reply);
  }

  async function work(): Promise<void> {
    await (recovered ??= settleSlices(connection));
    for (;;) {
      const request = next();
      if (request) {
        const reply = await answer(request);
        if (request.last) await finish(request, reply);
        else port.postMessage(reply);
      } else if (current || !care || care.need === 'NONE') {
        return;
      } else if (performance.now() - urgentAt >= LULL_MS) {
        await care.step();
      } else {
        lull ??= setTimeout(() => ((lull = undefined), wake()), LULL_MS);
        return;
      }
    }
  }

  function wake(): void {
    working ??= work().finally(() => (working = undefined));
  }

  port.on('message', (request: Request) => {
    receive(request);
    wake();
  });
  return async () => {
    care = undefined;
    clearTimeout(lull);
    await working;
  };
}
