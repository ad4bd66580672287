import { accountHolders } from '@throwdown/accounts';
import { hashInSql, sql } from '@throwdown/database';
import type { Tables } from '@throwdown/runtime';

export const tables: Tables = {
  notifications: { league: 'STAYS', person: { by: ['account_id'] } },
  // What was sent to a player may have gone to whoever held them before.
  notification_outbox: {
    league: 'STAYS',
    person: { by: ['account_id'], except: ['claim', 'claimed_until', 'owner'] },
  },
  notification_preferences: {
    league: 'NONE',
    person: {
      by: ({ accountId }) =>
        sql`owner in (${accountId}, (select ${hashInSql(sql`email`)} from ${accountHolders} a where id = ${accountId}))`,
      except: ['owner'],
    },
  },
  presences: { league: 'STAYS', person: { by: ['player_id'] } },
};
