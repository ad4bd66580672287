import { LEAGUE_IN_ANSWER } from '@throwdown/access';
import { findEach, insertRows, sql } from '@throwdown/database';
import type { Unit } from '@throwdown/event-log';
import { ok, type Result } from '@throwdown/kernel';
import { lookup, readOptionalLine } from '@throwdown/runtime';
import type { MatchRef } from './stream';

const MAX_TITLE_LENGTH = 200;

export function readTitle(typed: string | null | undefined): Result<string | null> {
  return readOptionalLine(typed, 'title', MAX_TITLE_LENGTH);
}

export async function saveTitle(
  unit: Unit,
  matchId: string,
  typed: string | null | undefined,
): Promise<Result<MatchRef>> {
  const title = readTitle(typed);
  if (!title.ok) return title;
  if (title.value !== null) {
    await unit.send(sql`insert into match_titles values (${matchId}, ${unit.leagueId}, ${title.value})`);
  }
  return ok({ matchId });
}

/** For titles that `readTitle` has passed. It is a `writeMany`. */
export function saveTitles(unit: Unit, titles: readonly (MatchRef & { title: string })[]): Promise<void> {
  const rows = titles.map(({ matchId, title }) => ({ matchId, leagueId: unit.leagueId, title }));
  return unit.writeMany(rows, (some) => insertRows('match_titles', some));
}

/** By the id of a match, or of the offer that may become it. */
export const MatchTitles = lookup(LEAGUE_IN_ANSWER, ({ db }, ids: readonly string[]) =>
  findEach<Record<'matchId' | 'leagueId' | 'title', string>>(
    db,
    sql`select * from match_titles`,
    'matchId',
    ids,
  ),
);
