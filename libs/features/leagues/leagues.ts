import { empty, inOrder, type Queryable, sql } from '@throwdown/database';
import type { Page } from '@throwdown/graphql';
import { refuse } from '@throwdown/kernel';
import { query } from '@throwdown/runtime';

export interface League {
  readonly id: string;
  readonly slug: string;
  readonly name: string;
  readonly description: string | null;
  readonly timeZone: string;
  /** For organizers only. */
  readonly inviteCode: string;
  readonly createdAt: Date;
}

export const NO_SUCH_LEAGUE = refuse('NOT_FOUND', 'There is no such league.', 'leagueId');

export async function findLeague(db: Queryable, id: string): Promise<League | null> {
  return (await db.query<League>(sql`select * from leagues where id = ${id}`))[0] ?? null;
}

/** Every league of the site, by slug. */
export function allLeagues(db: Queryable): Promise<Pick<League, 'id' | 'slug'>[]> {
  return db.query(sql`select id, slug from leagues order by slug`);
}

export async function findLeagueByInvite(db: Queryable, code: string): Promise<League | null> {
  return (
    (
      await db.query<League>(sql`select * from leagues where invite_code = ${code.trim().toLowerCase()}`)
    )[0] ?? null
  );
}

export const Leagues = query(async ({ db }, ids: readonly string[]): Promise<(League | null)[]> => {
  return inOrder(
    ids,
    await db.query<League>(sql`select * from leagues where id = any(${ids}::text[])`),
    ({ id }) => id,
  );
});

export const LeagueBySlug = query(async ({ db }, asked: readonly string[]): Promise<(League | null)[]> => {
  const slugs = asked.map((slug) => slug.toLowerCase());
  return inOrder(
    slugs,
    await db.query<League>(sql`select * from leagues where slug = any(${slugs}::text[])`),
    ({ slug }) => slug,
  );
});

export const LeagueByInvite = query(({ db }, code: string) => findLeagueByInvite(db, code));

export const LeaguePage = query(
  async (
    { db },
    { page, search }: { page: Page<readonly [string]>; search: string },
  ): Promise<{ rows: League[]; total: number }> => {
    const matching = sql`from leagues where strpos(lower(name || ' ' || slug), lower(${search})) > 0`;
    const [rows, [count]] = await Promise.all([
      db.query<League>(
        sql`select * ${matching} ${page.after ? sql`and slug > ${page.after[0]}` : empty} order by slug limit ${page.limit}`,
      ),
      db.query<{ total: number }>(sql`select count(*) as total ${matching}`),
    ]);
    return { rows, total: count?.total ?? 0 };
  },
);
