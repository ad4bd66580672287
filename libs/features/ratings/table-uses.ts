import type { Tables } from '@throwdown/runtime';

export const tables: Tables = {
  ratings: { league: 'STAYS', person: { by: ['player_id'] } },
};
