import { useSyncExternalStore } from 'react';

function listen(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** False while the tab is in the background or the phone is locked. */
export function useVisible(): boolean {
  return useSyncExternalStore(
    listen,
    () => !document.hidden,
    () => false,
  );
}
