'use client';

import { usePathname } from 'next/navigation';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { useSubscription } from '@/api/use-subscription';
import { NoticesLiveSubscription, type NotificationFragment } from '@/generated/graphql';
import { Link } from '@/ui/link';
import { allowSound, chime } from './chime';
import { Notified } from './context';
import { markRead, pathOf } from './reading';
import { useTitlePrefix } from './use-title-prefix';
import { useVisible } from './use-visible';

/** How long a notice that can wait stays before a reader. An urgent one stays until it is dealt with. */
const SHOWN_MS = 10_000;

interface Inbox {
  readonly accountId: string;
  readonly unread: number;
  readonly latest: readonly NotificationFragment[];
}

/** Follows an account's notifications, and sounds for those that come. `pending` are still to be shown. */
function useNotices(accountId: string | null, isHere: (notice: NotificationFragment) => boolean) {
  const [pushed, setPushed] = useState<Inbox | null>(null);
  const [putAway, setPutAway] = useState<readonly string[]>([]);
  const known = useRef(new Set<string>());
  const inbox = pushed?.accountId === accountId ? pushed : null;

  useSubscription(
    NoticesLiveSubscription,
    accountId === null ? null : {},
    ({ notificationsUpdated: viewer }) => {
      if (!viewer || accountId === null) return;
      const latest = viewer.notifications.nodes;
      const fresh = latest.filter(({ id }) => !known.current.has(id));
      for (const { id } of fresh) known.current.add(id);
      // A board in a window behind another counts as looked at, and its player may not have seen the clock start.
      const sounds = (notice: NotificationFragment): boolean =>
        isHere(notice)
          ? (notice.urgent || !notice.read) && (document.hidden || !document.hasFocus())
          : !notice.read;
      // What came before the page was opened is the bell's business, unless somebody is waiting.
      if (!inbox) setPutAway(latest.filter(({ urgent }) => !urgent).map(({ id }) => id));
      else if (fresh.some(sounds)) chime();
      setPushed({ accountId, unread: viewer.unreadNotificationCount, latest });
    },
    accountId,
  );

  return {
    unread: inbox?.unread ?? 0,
    pending: inbox?.latest.filter(({ id, read }) => !read && !putAway.includes(id)) ?? [],
    putAway: (id: string) => setPutAway((ids) => [...ids, id]),
  };
}

/** Tells a signed-in reader, on whatever page they are, of what needs them elsewhere. */
export function Notices({
  accountId,
  children,
}: {
  accountId: string | null;
  children: ReactNode;
}): ReactNode {
  const path = usePathname();
  const visible = useVisible();
  const isHere = (notice: NotificationFragment): boolean => new URL(notice.url).pathname === path;
  const { unread, pending, putAway } = useNotices(accountId, isHere);
  const elsewhere = pending.filter((notice) => !(visible && isHere(notice)));
  const notice = elsewhere.find(({ urgent }) => urgent) ?? elsewhere[0];
  useTitlePrefix(notice ? `(${elsewhere.length}) ${notice.title}` : null);

  const passing = visible && notice && !notice.urgent ? notice.id : null;
  useEffect(() => {
    if (passing === null) return;
    const timer = setTimeout(() => putAway(passing), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [passing]);

  useEffect(() => {
    if (accountId === null) return;
    const listening = new AbortController();
    for (const name of ['click', 'keyup']) addEventListener(name, allowSound, { signal: listening.signal });
    return () => listening.abort();
  }, [accountId]);

  function done(shown: NotificationFragment): void {
    putAway(shown.id);
    markRead(shown);
  }

  const notified = useMemo(() => (accountId === null ? null : { accountId, unread }), [accountId, unread]);
  return (
    <Notified value={notified}>
      <div className="toast-place" aria-live="polite">
        {notice && (
          <section className="toast" aria-label="Notice" key={notice.id}>
            <Link href={pathOf(notice)} onClick={() => done(notice)}>
              <strong>{notice.title}</strong>
              <span className="small">{notice.body}</span>
            </Link>
            <button type="button" aria-label="Dismiss" onClick={() => done(notice)}>
              ×
            </button>
          </section>
        )}
      </div>
      {children}
    </Notified>
  );
}
