'use client';

import { use, type ReactNode } from 'react';
import { Link } from '@/ui/link';
import { Notified } from './context';

export function Bell(): ReactNode {
  const notified = use(Notified);
  if (!notified) return null;
  const { unread } = notified;
  return (
    <Link
      className="bell"
      href="/notifications"
      aria-label={`Notifications${unread > 0 ? `, ${unread} unread` : ''}`}
    >
      <svg viewBox="0 0 24 24" aria-hidden>
        <path d="M3 18l2.5-3V9.5a6.5 6.5 0 0 1 13 0V15l2.5 3zM9.5 21.5h5" />
        {unread > 0 && <circle cx="19" cy="5.5" r="5" />}
      </svg>
    </Link>
  );
}
