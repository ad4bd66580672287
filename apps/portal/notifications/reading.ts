import { mutate } from '@/api/browser';
import { NotificationsMarkReadMutation, type NotificationFragment } from '@/generated/graphql';

/** Where a notification leads, on whichever of the site's addresses this page was opened. */
export function pathOf({ url }: NotificationFragment): string {
  return url.slice(new URL(url).origin.length);
}

/** If this fails it stays unread, which is not worth a word to someone on their way to the board. */
export function markRead({ id, read }: NotificationFragment): void {
  if (!read) mutate(NotificationsMarkReadMutation, { ids: [id] }).catch(() => undefined);
}
