import { column, MAX_NAME_LENGTH, type Tables } from '@throwdown/runtime';

const name = column.text(MAX_NAME_LENGTH);

export const tables: Tables = {
  seasons: {
    league: { columns: { id: column.id, number: column.count, name }, except: ['updated_at'] },
    person: 'NONE',
  },
  stages: {
    league: {
      columns: { id: column.id, season_id: column.id, number: column.count, name },
      except: ['updated_at'],
    },
    person: 'NONE',
  },
  squads: { league: { columns: { id: column.id, season_id: column.id, name } }, person: 'NONE' },
  standings: { league: 'STAYS', person: { by: ['player_id'], except: ['digest'] } },
};
