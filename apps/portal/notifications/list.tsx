'use client';

import type { ReactNode } from 'react';
import { useLive } from '@/api/use-live';
import {
  NotificationsLiveSubscription,
  NotificationsMarkReadMutation,
  type NotificationListFragment,
} from '@/generated/graphql';
import { ActionButton } from '@/ui/forms/action-button';
import { Link } from '@/ui/link';
import { LivePage } from '@/ui/live-page';
import { Badge, Empty, PageHead } from '@/ui/page';
import { Time } from '@/ui/time';
import { markRead, pathOf } from './reading';

export function NotificationList({ rendered }: { rendered: NotificationListFragment }): ReactNode {
  const { nodes } = useLive(
    NotificationsLiveSubscription,
    {},
    rendered,
    (pushed, shown) => pushed.notificationsUpdated ?? shown,
  ).notifications;
  const ids = nodes.filter(({ read }) => !read).map(({ id }) => id);
  return (
    <LivePage value>
      <PageHead kicker={ids.length > 0 ? `${ids.length} unread` : 'The last 30 days'} title="Notifications">
        {ids.length > 0 && (
          <ActionButton mutation={NotificationsMarkReadMutation} input={{ ids }} look="quiet small">
            Mark all as read
          </ActionButton>
        )}
        <Link className="button quiet small" href="/account/notifications">
          Settings
        </Link>
      </PageHead>
      {nodes.length === 0 ? (
        <Empty title="Nothing yet">Your moves, offers and results will be listed here.</Empty>
      ) : (
        <ul className="list measure">
          {nodes.map((notice) => (
            <li key={notice.id}>
              <Link className="notification" href={pathOf(notice)} onClick={() => markRead(notice)}>
                <strong>
                  {!notice.read && <Badge tone="live">New</Badge>} {notice.title}
                </strong>
                <span>{notice.body}</span>
                <span className="small soft">
                  <Time at={notice.createdAt} />
                </span>
              </Link>
            </li>
          ))}
        </ul>
      )}
    </LivePage>
  );
}
