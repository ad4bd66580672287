import { useSyncExternalStore } from 'react';

let lost = false;
let recoveries = 0;
const listeners = new Set<() => void>();

export function setConnectionLost(value: boolean): void {
  if (lost && !value) recoveries += 1;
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

/** How often the connection has come back. It tells one outage from the next. */
export const recoveryCount = (): number => recoveries;

export function useRecoveryCount(): number {
  return useSyncExternalStore(listen, recoveryCount, () => 0);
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
