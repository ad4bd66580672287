import type { Tables } from '@throwdown/runtime';

export const tables: Tables = {
  webhooks: {
    league: 'STAYS',
    person: {
      by: ['organizer_id'],
      except: ['address', 'secret', 'old_secret', 'old_secret_until', 'claim', 'position', 'champions'],
    },
  },
  webhook_deliveries: { league: 'STAYS', person: 'NONE' },
};
