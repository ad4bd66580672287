'use client';

import { useEffect, type ReactNode } from 'react';
import { useConnectionLost } from '@/api/connection';
import { resumeThrows } from '@/match/throwing/outbox';

export function Connection(): ReactNode {
  const lost = useConnectionLost();
  useEffect(() => {
    resumeThrows();
    // Tells a script that drives the page, such as a browser spec, that its controls now work.
    document.documentElement.dataset.hydrated = '';
  }, []);
  return (
    <div className="connection" role="status">
      {lost && <p>Connection lost. Reconnecting…</p>}
    </div>
  );
}
