import { LEAGUE_IN_ANSWER, LEAGUE_IS_KEY } from '@throwdown/access';
import { inGroups, inOrder, sql } from '@throwdown/database';
import { lookup, type Platform } from '@throwdown/runtime';
import { type Season, seasons } from './season';

export interface SeasonRow {
  readonly id: string;
  readonly leagueId: string;
  /** Counts a league's seasons from 1. */
  readonly number: number;
  readonly name: string;
  /** When it was last renamed. */
  readonly updatedAt?: Date | null;
}

export type SeasonView = SeasonRow & Season;

async function viewsOf({ log }: Platform, rows: readonly SeasonRow[]): Promise<SeasonView[]> {
  const snapshots = await log.load(
    seasons,
    rows.map(({ id }) => id),
  );
  return rows.flatMap((row, index) => {
    const season = snapshots[index]?.state;
    return season ? { ...row, ...season } : [];
  });
}

export const Seasons = lookup(LEAGUE_IN_ANSWER, async (platform, ids: readonly string[]) => {
  const rows = await platform.db.query<SeasonRow>(sql`select * from seasons where id = any(${ids}::text[])`);
  return inOrder(ids, await viewsOf(platform, rows), ({ id }) => id);
});

/** Newest first. */
export const LeagueSeasons = lookup(LEAGUE_IS_KEY, async (platform, leagueIds: readonly string[]) => {
  const rows = await platform.db.query<SeasonRow>(
    sql`select * from seasons where league_id = any(${leagueIds}::text[]) order by number desc`,
  );
  return inGroups(leagueIds, await viewsOf(platform, rows), ({ leagueId }) => leagueId);
});
