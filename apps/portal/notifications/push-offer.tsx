'use client';

import { use, useState, type ReactNode } from 'react';
import { useHydrated } from '@/ui/time';
import { Notified } from './context';
import { PushSwitch } from './push-switch';
import { store, useStored } from './stored';

function Offer({
  accountId,
  on,
  children,
}: {
  accountId: string;
  on: boolean;
  children: ReactNode;
}): ReactNode {
  // Someone who turns it on here sees that it worked.
  const [wasOn] = useState(on);
  if (wasOn) return null;
  return (
    <aside className="notice stack-s" aria-label="Push">
      <strong>{children}</strong>
      <PushSwitch accountId={accountId}>
        {!on && (
          <button
            type="button"
            className="button quiet small"
            onClick={() => store('push-declined', accountId)}
          >
            Not on this device
          </button>
        )}
      </PushSwitch>
    </aside>
  );
}

/** For the moment when a player begins to wait for someone. Its children say what they would be told of. */
export function PushOffer({ children }: { children: ReactNode }): ReactNode {
  const accountId = use(Notified)?.accountId;
  const owner = useStored('push-account');
  const declined = useStored('push-declined');
  if (!useHydrated() || !accountId || declined === accountId) return null;
  return (
    <Offer accountId={accountId} on={owner === accountId}>
      {children}
    </Offer>
  );
}
