import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';

/** Work that a process does again and again. */
export interface Chore {
  readonly name: string;
  /** The pause between one run's end and the next one's start. */
  readonly everyMs: number;
  run(): Promise<unknown>;
}

/** Runs a chore now and from then on, whatever fails. The function that it returns stops it and waits for the last run. */
export function repeat(chore: Chore, logger: Logger): () => Promise<void> {
  const stopping = new AbortController();
  const running = (async (): Promise<void> => {
    let failing = false;
    while (!stopping.signal.aborted) {
      try {
        await chore.run();
        failing = false;
      } catch (err) {
        // One line for an outage, not one for every try.
        if (!failing) logger.error({ err, chore: chore.name }, 'A chore failed and will be tried again');
        failing = true;
      }
      await sleep(chore.everyMs, undefined, { signal: stopping.signal }).catch(() => undefined);
    }
  })();
  return () => {
    stopping.abort();
    return running;
  };
}
