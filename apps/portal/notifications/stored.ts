import { useSyncExternalStore } from 'react';

/** What this browser remembers: whose pushes it takes, and what its user has turned off. */
type Key = 'push-account' | 'push-declined' | 'sound-off';

const CHANGED = 'throwdown-stored';

/** Stands in where storage is turned off, for as long as the page is open. */
const unsaved = new Map<Key, string | null>();

export function readStored(key: Key): string | null {
  try {
    return unsaved.has(key) ? (unsaved.get(key) ?? null) : localStorage.getItem(`throwdown-${key}`);
  } catch {
    return null;
  }
}

export function store(key: Key, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(`throwdown-${key}`);
    else localStorage.setItem(`throwdown-${key}`, value);
  } catch {
    unsaved.set(key, value);
  }
  dispatchEvent(new Event(CHANGED));
}

function listen(listener: () => void): () => void {
  // The browser tells only the other tabs.
  for (const name of [CHANGED, 'storage']) addEventListener(name, listener);
  return () => [CHANGED, 'storage'].forEach((name) => removeEventListener(name, listener));
}

export function useStored(key: Key): string | null {
  return useSyncExternalStore(
    listen,
    () => readStored(key),
    () => null,
  );
}
