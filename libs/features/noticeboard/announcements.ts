import { LEAGUE_IN_ANSWER, LEAGUE_IN_KEY, LEAGUE_IS_KEY } from '@throwdown/access';
import { findEach, type Queryable, selectEach, sql } from '@throwdown/database';
import { lookup } from '@throwdown/runtime';

export const MAX_ANNOUNCEMENTS = 2000;
export const MAX_TITLE_LENGTH = 120;
export const MAX_ANNOUNCEMENT_LENGTH = 5000;

export interface Announcement {
  readonly id: string;
  readonly leagueId: string;
  /** Rises with each that its league posts. */
  readonly number: number;
  readonly title: string;
  readonly text: string;
  readonly postedAt: Date;
  readonly editedAt: Date | null;
}

export function findAnnouncements(db: Queryable, ids: readonly string[]): Promise<(Announcement | null)[]> {
  return findEach<Announcement>(db, sql`select * from announcements`, 'id', ids);
}

export const Announcements = lookup(LEAGUE_IN_ANSWER, ({ db }, ids: readonly string[]) =>
  findAnnouncements(db, ids),
);

interface PageKey {
  readonly leagueId: string;
  readonly before: number | undefined;
  readonly limit: number;
}

export const AnnouncementPages = lookup(LEAGUE_IN_KEY, ({ db }, pages: readonly PageKey[]) =>
  selectEach<Announcement>(
    db,
    pages,
    sql`
      select * from announcements
      where league_id = k.filter->>'leagueId' and coalesce(number < (k.filter->>'before')::numeric, true)
      order by number desc limit (k.filter->>'limit')::int`,
  ),
);

export const AnnouncementCounts = lookup(LEAGUE_IS_KEY, async ({ db }, leagueIds: readonly string[]) => {
  const counts = await findEach<{ leagueId: string; count: number }>(
    db,
    sql`select * from (select league_id, count(*)::int from announcements group by league_id) counts`,
    'leagueId',
    leagueIds,
  );
  return counts.map((row) => row?.count ?? 0);
});
