import type { ReactNode } from 'react';
import { signedIn } from '@/account/load';
import { query } from '@/api/server';
import { NotificationsPageQuery } from '@/generated/graphql';
import { NotificationList } from '@/notifications/list';
import { privatePage } from '@/ui/metadata';

export const metadata = privatePage('Notifications');

export default async function NotificationsPage(): Promise<ReactNode> {
  const { viewer } = await query(NotificationsPageQuery, {});
  return <NotificationList rendered={await signedIn(viewer)} />;
}
