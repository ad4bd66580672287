import { column, type Tables } from '@throwdown/runtime';

export const tables: Tables = {
  match_titles: {
    league: { columns: { match_id: column.id, title: column.text(200) }, slicedBy: 'match_id' },
    person: 'NONE',
  },
  reasons: {
    league: { columns: { id: column.id, text: column.text(500) }, except: ['account_id'], slicedBy: 'id' },
    person: { by: ['account_id'] },
  },
  uptimes: { league: 'NONE', person: 'NONE' },
  match_seats: { league: 'STAYS', person: { by: ['player_id'] } },
};
