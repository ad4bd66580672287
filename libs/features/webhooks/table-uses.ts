import type { Tables } from '@throwdown/runtime';

export const tables: Tables = {
  webhooks: { league: 'STAYS', person: 'NONE' },
  webhook_deliveries: { league: 'STAYS', person: 'NONE' },
};
