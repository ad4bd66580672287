import { gameIdSchema } from '@throwdown/kernel';
import { column, MAX_NAME_LENGTH, type Tables } from '@throwdown/runtime';
import { z } from 'zod';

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
  imported_results: {
    league: {
      columns: {
        match_id: column.id,
        game: gameIdSchema,
        day: z.iso.date().or(z.literal('')),
        player_ids: column.ids,
        points: z.array(column.count).length(2).nullable(),
        winner: column.count.max(1).nullable(),
      },
    },
    person: 'NONE',
  },
  imported_names: {
    league: { columns: { name_key: column.text(MAX_NAME_LENGTH), player_id: column.id } },
    person: { by: ['player_id'] },
  },
  past_seasons: {
    league: {
      columns: {
        id: column.id,
        name: column.text(MAX_NAME_LENGTH),
        year: column.count,
        champion_ids: column.ids,
      },
    },
    person: 'NONE',
  },
};
