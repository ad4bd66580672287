import { raw, type Sql, sql } from '@throwdown/database';
import type { Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import type { Platform } from '@throwdown/runtime';

export const BLANKED = '[erased]';

export interface Text {
  readonly key: string;
  readonly text: string;
}

/** One kind of text that people type, and in which they may name each other. */
export interface Prose {
  readonly kind: Schema.MentionKind;
  /** A league's texts of this kind, less those that its organizers may not read. */
  read(platform: Platform, leagueId: string): Promise<Text[]>;
  /** False if the text is no longer as it was read. */
  replace(unit: Unit, old: Text, text: string): Promise<boolean>;
}

/** The prose in a column of a table that has a `league_id`. These names must never come from a user. */
export function proseIn(
  kind: Schema.MentionKind,
  names: { table: string; key: string; column: string },
  readable: Sql = sql`true`,
): Prose {
  const [table, key, column] = [raw(names.table), raw(names.key), raw(names.column)];
  return {
    kind,
    read: ({ db }, leagueId) =>
      db.query<Text>(sql`
        select ${key} as key, ${column} as text from ${table}
        where league_id = ${leagueId} and ${column} is not null and (${readable})`),
    async replace(unit, old, text) {
      const changed = await unit.query(sql`
        update ${table} set ${column} = ${text} where ${key} = ${old.key} and ${column} = ${old.text} returning 1`);
      return changed.length > 0;
    },
  };
}
