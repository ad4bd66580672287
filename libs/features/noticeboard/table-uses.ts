import { column, type Tables } from '@throwdown/runtime';
import { z } from 'zod';
import { MAX_ANNOUNCEMENT_LENGTH, MAX_TITLE_LENGTH } from './announcements';
import { readLogo } from './logo';
import { UNWANTED } from './markdown';
import { MAX_RULES_LENGTH } from './rules';

/** Blanking a short name makes a text longer, so there is room to spare. */
const markdown = (maxLength: number): z.ZodString =>
  z
    .string()
    .max(4 * maxLength)
    .refine((text) => text.isWellFormed() && text.search(UNWANTED) < 0, 'It has control characters');

export const tables: Tables = {
  announcements: {
    league: {
      columns: {
        id: column.id,
        number: column.count.max(1_000_000),
        title: column.text(MAX_TITLE_LENGTH),
        text: markdown(MAX_ANNOUNCEMENT_LENGTH),
        posted_at: column.time,
        edited_at: column.time.nullable(),
      },
    },
    person: 'NONE',
  },
  announcement_days: { league: 'STAYS', person: 'NONE' },
  league_rules: {
    league: { columns: { text: markdown(MAX_RULES_LENGTH), edited_at: column.time } },
    person: 'NONE',
  },
  former_rules: {
    league: {
      columns: { id: column.id, number: column.count.max(1_000_000_000), text: markdown(MAX_RULES_LENGTH) },
    },
    person: 'NONE',
  },
  league_logos: {
    league: {
      columns: {
        png_base64: z.base64().refine((file) => readLogo(file).ok, 'It is not a logo'),
        digest: column.digest,
      },
    },
    person: 'NONE',
  },
};
