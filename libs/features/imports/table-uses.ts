import { column, MAX_NAME_LENGTH, type Tables } from '@throwdown/runtime';

export const tables: Tables = {
  match_imports: {
    league: {
      columns: {
        match_id: column.id,
        coordinator: column.text(MAX_NAME_LENGTH).nullable(),
        source: column.text(200).nullable(),
        dated: column.flag,
        player_ids: column.ids,
        opening: column.digest,
        throws: column.digest.nullable(),
      },
      slicedBy: 'match_id',
    },
    person: 'NONE',
  },
};
