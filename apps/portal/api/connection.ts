import { useSyncExternalStore } from 'react';

let lost = false;
const listeners = new Set<() => void>();

export function setConnectionLost(value: boolean): void {
  lost = value;
  for (const listener of listeners) listener();
}

function listen(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Whether the page's live connection has dropped and is being retried. */
export function useConnectionLost(): boolean {
  return useSyncExternalStore(
    listen,
    () => lost,
    () => false,
  );
}

/** An event on the window: this tab has signed in or out. */
export const SESSION_CHANGED = 'throwdown-session-changed';

/** Waits longer after each failure, at random so that a room does not retry as one, or until the network is back. */
export function backOff(failures: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(done, Math.min(4000, 300 * 2 ** failures) * (0.5 + Math.random()));
    addEventListener('online', done);
    function done(): void {
      clearTimeout(timer);
      removeEventListener('online', done);
      resolve();
    }
  });
}
