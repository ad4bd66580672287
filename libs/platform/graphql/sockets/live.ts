import { setTimeout as sleep } from 'node:timers/promises';
import type { Signals } from '@throwdown/database';

// A thousand throws in a second reach a spectator as a few updates.
const QUIET_MS = 100;
// A look that found nothing to send should not make the next change wait as long.
const BETWEEN_LOOKS_MS = 20;

const made = new WeakSet<object>();

/** Whether `live` made a subscription's source: it then follows a state, and only its newest value matters. */
export function isLive(source: object): boolean {
  return made.has(source);
}

/**
 * Gives `read()` at once, and again after signals. Nothing is queued: a subscriber that falls behind gets the
 * newest value and none of those in between. While `read` gives undefined, nothing is sent. It is told which
 * topics were signalled.
 */
export function live<Value>(
  signals: Signals,
  topics: readonly string[],
  read: (signalled: readonly string[]) => Promise<Value | undefined>,
  quietMs = QUIET_MS,
): AsyncIterableIterator<Value> {
  let changed = true;
  let ended = false;
  let quietUntil = -Infinity;
  let wake: () => void = () => undefined;
  const signalled = new Set<string>();
  const stops = topics.map((topic) =>
    signals.on(topic, () => {
      changed = true;
      signalled.add(topic);
      wake();
    }),
  );
  const end = (): IteratorReturnResult<undefined> => {
    ended = true;
    stops.forEach((stop) => stop());
    wake();
    return { done: true, value: undefined };
  };

  const source: AsyncIterableIterator<Value> = {
    async next() {
      try {
        for (;;) {
          if (!changed && !ended) await new Promise<void>((resolve) => (wake = resolve));
          const pause = quietUntil - performance.now();
          if (pause > 0 && !ended) await sleep(pause);
          if (ended) return end();
          changed = false;
          const readAt = performance.now();
          const causes = [...signalled];
          signalled.clear();
          const value = await read(causes);
          quietUntil = readAt + (value === undefined ? BETWEEN_LOOKS_MS : quietMs);
          if (value !== undefined) return { done: false, value };
        }
      } catch (error) {
        end();
        throw error;
      }
    },
    return: () => Promise.resolve(end()),
    [Symbol.asyncIterator]() {
      return this;
    },
  };
  made.add(source);
  return source;
}
