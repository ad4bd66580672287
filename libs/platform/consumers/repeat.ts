import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';

/** Work that a process does again and again. */
export interface Chore {
  readonly name: string;
  /** The pause between one run's end and the next one's start. */
  readonly everyMs: number | (() => number);
  run(): Promise<unknown>;
  /** Is given a way to cut the pause short, and returns the way to stop doing so. */
  wakeBy?(wake: () => void): () => void;
  /** After the last run: waits for any work that outlives a run. */
  finish?(): Promise<void>;
}

/** Runs a chore now and from then on, whatever fails. The function that it returns stops it and waits for the last run. */
export function repeat(chore: Chore, logger: Logger): () => Promise<void> {
  let stopped = false;
  let pause = new AbortController();
  const stopWaking = chore.wakeBy?.(() => pause.abort());
  const running = (async (): Promise<void> => {
    let failing = false;
    while (!stopped) {
      pause = new AbortController();
      try {
        await chore.run();
        failing = false;
      } catch (err) {
        // One line for an outage, not one for every try.
        if (!failing) logger.error({ err, chore: chore.name }, 'A chore failed and will be tried again');
        failing = true;
      }
      const { everyMs } = chore;
      await sleep(typeof everyMs === 'number' ? everyMs : everyMs(), undefined, {
        signal: pause.signal,
      }).catch(() => undefined);
    }
    await chore.finish?.();
  })();
  return () => {
    stopped = true;
    stopWaking?.();
    pause.abort();
    return running;
  };
}
