import { column, type Tables } from '@throwdown/runtime';
import { z } from 'zod';
import { MAX_BOTS } from './house-bots';

export const tables: Tables = {
  house_bots: {
    league: {
      columns: {
        player_id: column.id,
        number: column.count.lt(MAX_BOTS),
        level: z.enum(['BEGINNER', 'REGULAR', 'EXPERT', 'MASTER']),
        style: z.enum(['LOYALIST', 'FOLLOWER', 'TRAITOR']),
      },
    },
    person: 'NONE',
  },
};
