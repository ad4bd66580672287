import { raw, sql } from '@throwdown/database';
import type { Unit } from '@throwdown/event-log';

/** A person who is being erased: their player and all that were merged into it. */
export interface ErasedPerson {
  readonly playerIds: readonly string[];
  readonly names: readonly string[];
}

const BLANKED = '[erased]';

/**
 * Blanks a person's names wherever they stand as whole words in a column of typed prose, such as titles.
 * The table has a `league_id` and a text `key`. These three names must never come from a user.
 */
export async function blankNames(
  unit: Unit,
  { names }: ErasedPerson,
  { table, key, column }: { table: string; key: string; column: string },
): Promise<void> {
  const longestFirst = names.toSorted((a, b) => b.length - a.length);
  const escaped = longestFirst.map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  // Matched here and not in SQL, where what counts as a letter depends on the database's locale.
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(?:${escaped.join('|')})(?![\\p{L}\\p{N}])`, 'giu');
  const rows = await unit.query<{ key: string; text: string }>(sql`
    select ${raw(key)} as key, ${raw(column)} as text from ${raw(table)}
    where league_id = ${unit.leagueId} and ${raw(column)} is not null`);
  const named = rows.filter(({ text }) => text.search(pattern) >= 0);
  if (named.length === 0) return;
  const texts = named.map(({ text }) => text.replace(pattern, BLANKED));
  await unit.query(sql`
    update ${raw(table)} set ${raw(column)} = blanked.text
    from unnest(${named.map((row) => row.key)}::text[], ${texts}::text[]) as blanked (key, text)
    where ${raw(table)}.${raw(key)} = blanked.key`);
}
