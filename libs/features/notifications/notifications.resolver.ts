import { Accounts } from '@throwdown/accounts';
import { type Context, implement, pageOf, readPage } from '@throwdown/graphql';
import { type Listed, listTopic, MarkNotificationsRead, RecentNotifications } from './page/list';
import { NotificationPreferences, UpdateNotificationPreferences } from './people/preference-commands';

/** They tell of private talk and of an organizer's business, which a token that only reads is not shown. */
async function listOf(accountId: string, { caller, load }: Context): Promise<readonly Listed[]> {
  const { scopes } = await caller();
  return scopes.includes('PLAY') ? load(RecentNotifications, accountId) : [];
}

export const notificationsResolvers = implement('notifications.graphql', import.meta.url, {
  Query: {
    async notificationPreferences(_, __, { caller, query }) {
      const { accountId, scopes } = await caller();
      return accountId !== null && scopes.includes('ACCOUNT')
        ? query(NotificationPreferences, accountId)
        : null;
    },
  },
  Viewer: {
    notifications: async ({ id }, args, context) =>
      pageOf(await listOf(id, context), readPage(args, 'number', 'number'), ({ createdAt, sequence }) => [
        -createdAt.getTime(),
        -sequence,
      ]),
    unreadNotificationCount: async ({ id }, _, context) =>
      (await listOf(id, context)).filter(({ read }) => !read).length,
  },
  Subscription: {
    async notificationsUpdated(_, __, { caller, load, live }) {
      const first = (await caller()).accountId;
      return live(first === null ? [] : [listTopic(first)], async () => {
        const { accountId } = await caller();
        return accountId === null ? null : load(Accounts, accountId);
      });
    },
  },
  Mutation: {
    notificationsMarkRead: MarkNotificationsRead,
    notificationPreferencesUpdate: UpdateNotificationPreferences,
  },
});
