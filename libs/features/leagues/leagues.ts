import { LEAGUE_IN_ANSWER, LEAGUE_IS_KEY, NO_LEAGUE } from '@throwdown/access';
import { projectedPosition } from '@throwdown/consumers';
import { countRows, findEach, type Queryable, type Sql, sql } from '@throwdown/database';
import { encodePosition } from '@throwdown/event-log';
import type { Page, Schema } from '@throwdown/graphql';
import { lookup, query } from '@throwdown/runtime';

export interface League {
  readonly id: string;
  /** The same, under the name that everything in a league has. */
  readonly leagueId: string;
  readonly slug: string;
  readonly name: string;
  readonly description: string | null;
  readonly timeZone: string;
  /** For organizers only. */
  readonly inviteCode: string;
  readonly visibility: Schema.LeagueVisibility;
  readonly joinApproval: boolean;
  readonly walkIns: boolean;
  /** Signs the keys of its walls, embeds and calendars. It is shown to nobody. */
  readonly keySecret: string;
  readonly createdAt: Date;
  /** Of its row alone, and not set until that has changed. */
  readonly updatedAt?: Date | null;
  /** By an administrator. It is then private, whatever its visibility says. */
  readonly hidden: boolean;
  readonly archivedAt: Date | null;
  /** Null unless it is deleted. */
  readonly purgeAt: Date | null;
  /** An administrator deleted it, so its organizers cannot restore it. */
  readonly deletedBySite: boolean;
}

export function isForMembers({ visibility, hidden }: League): boolean {
  return visibility === 'PRIVATE' || hidden;
}

const SELECT = sql`select *, id as league_id from leagues`;

export async function findLeague(db: Queryable, id: string): Promise<League | null> {
  return (await db.query<League>(sql`${SELECT} where id = ${id}`))[0] ?? null;
}

/** Every league of the site that is not deleted, by slug. */
export function allLeagues(db: Queryable): Promise<Pick<League, 'id' | 'slug'>[]> {
  return db.query(sql`select id, slug from leagues where purge_at is null order by slug`);
}

export async function findLeagueByInvite(db: Queryable, code: string): Promise<League | null> {
  return (
    (
      await db.query<League>(
        sql`${SELECT} where invite_code = ${code.trim().toLowerCase()} and purge_at is null`,
      )
    )[0] ?? null
  );
}

export const Leagues = lookup(LEAGUE_IN_ANSWER, ({ db }, ids: readonly string[]) =>
  findEach<League>(db, SELECT, 'id', ids),
);

export const LeagueBySlug = lookup(LEAGUE_IN_ANSWER, async ({ db }, asked: readonly string[]) => {
  const slugs = asked.map((slug) => slug.toLowerCase());
  return findEach<League>(db, SELECT, 'slug', slugs);
});

const listed = (search: string): Sql =>
  sql`visibility = 'PUBLIC' and not hidden and purge_at is null and strpos(lower(name || ' ' || slug), lower(${search})) > 0`;

export const LeaguePage = query(
  LEAGUE_IN_ANSWER,
  ({ db }, { page, search }: { page: Page; search: string }) =>
    db.query<League>(sql`
    ${SELECT} where ${listed(search)} and slug > ${page.after?.[0] ?? ''} order by slug limit ${page.limit}`),
);

export const LeagueCount = query(NO_LEAGUE, ({ db }, search: string) =>
  countRows(db, sql`from leagues where ${listed(search)}`),
);

/** How far each league's read tables have come. */
export const ProjectedPositions = lookup(LEAGUE_IS_KEY, (platform, leagueIds: readonly string[]) =>
  Promise.all(
    leagueIds.map(async (leagueId) => {
      const position = await projectedPosition(platform, platform.projections, leagueId);
      return encodePosition({ epoch: platform.log.epoch, leagueId, position });
    }),
  ),
);
