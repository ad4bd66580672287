import type { Tables } from '@throwdown/runtime';

export const tables: Tables = {
  push_keys: { league: 'NONE', person: 'NONE' },
  push_subscriptions: {
    league: 'NONE',
    person: { by: ['account_id'], except: ['endpoint', 'p256dh', 'auth'] },
  },
};
