import { column, MAX_NAME_LENGTH, type Tables } from '@throwdown/runtime';

const line = column.text(MAX_NAME_LENGTH).nullable();

export const tables: Tables = {
  roster_entries: {
    league: {
      columns: {
        player_id: column.id,
        listed_as: line,
        division: line,
        seed: column.count.nullable(),
        squad: line,
      },
      slicedBy: 'player_id',
    },
    person: { by: ['player_id'] },
  },
};
