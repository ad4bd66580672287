'use client';

import { useEffect } from 'react';
import { readStored } from './stored';

/** Its code loads only in a browser where push was turned on. A renewal that fails is tried with the next page load. */
export function PushRenewal({ accountId }: { accountId: string | null }): null {
  useEffect(() => {
    if (readStored('push-account') === null) return;
    import('./push-device').then(({ renewPush }) => renewPush(accountId)).catch(() => undefined);
  }, [accountId]);

  // When a push is tapped, the service worker asks each tab where it is.
  useEffect(() => {
    if (!('serviceWorker' in navigator)) return;
    const answer = ({ ports }: MessageEvent): void => ports[0]?.postMessage(location.pathname);
    navigator.serviceWorker.addEventListener('message', answer);
    return () => navigator.serviceWorker.removeEventListener('message', answer);
  }, []);
  return null;
}
