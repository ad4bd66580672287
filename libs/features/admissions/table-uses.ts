import type { Tables } from '@throwdown/runtime';

export const tables: Tables = {
  join_requests: { league: 'STAYS', person: { by: ['account_id'] } },
};
