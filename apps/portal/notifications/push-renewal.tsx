'use client';

import { useEffect } from 'react';
import { readStored } from './stored';

/** Its code loads only in a browser where push was turned on. A renewal that fails is tried with the next page load. */
export function PushRenewal({ accountId }: { accountId: string | null }): null {
  useEffect(() => {
    if (readStored('push-account') === null) return;
    import('./push-device').then(({ renewPush }) => renewPush(accountId)).catch(() => undefined);
  }, [accountId]);
  return null;
}
