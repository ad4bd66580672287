'use client';

import { useRouter } from 'next/navigation';
import { use, useEffect } from 'react';
import { Notified } from './context';

/** For a page that waits for an answer which comes only as a notification. */
export function RefreshOnNotice(): null {
  const router = useRouter();
  const unread = use(Notified)?.unread ?? 0;
  useEffect(() => {
    if (unread > 0) router.refresh();
  }, [router, unread]);
  return null;
}
