import { type Queryable, type Sql, sql } from '@throwdown/database';
import { refuse, type Refused } from '@throwdown/kernel';

/** Why a league's log takes no more writes. Each goes further than the one before, and the last is for good. */
const CLOSURES = ['ARCHIVED', 'DELETED', 'PURGED'] as const;

export type Closure = (typeof CLOSURES)[number];

export const NO_SUCH_LEAGUE = refuse('NOT_FOUND', 'There is no such league.', 'leagueId');
export const LEAGUE_ARCHIVED = refuse(
  'LEAGUE_ARCHIVED',
  'This league is archived, so nothing in it can change. An organizer can reopen it.',
);

/** Null if a writer who may go on `despite` one closure may write under this one. */
export function refusalUnder(closure: Closure, despite: Closure | undefined): Refused | null {
  if (despite && CLOSURES.indexOf(closure) <= CLOSURES.indexOf(despite)) return null;
  return closure === 'ARCHIVED' ? LEAGUE_ARCHIVED : NO_SUCH_LEAGUE;
}

/** Nobody could play while a league was closed. That is recorded as a stall, so a deadline that fell in it is extended. */
export function changeClosure(leagueId: string, closure: Closure | null, now: Date): Sql {
  if (closure !== null)
    return sql`update league_heads set closure = ${closure}, closed_at = coalesce(closed_at, ${now}) where league_id = ${leagueId}`;
  return sql`
    with stalled as (
      insert into league_stalls select league_id, closed_at, ${now} from league_heads
      where league_id = ${leagueId} and closed_at is not null)
    update league_heads set closure = null, closed_at = null where league_id = ${leagueId}`;
}

/** A subquery for the ids of the leagues that are closed. */
export const closedLeagues = sql`(select league_id from league_heads where closure is not null)`;

/**
 * Lets a deleted league's events be removed. Its head stays, at position 0, so that a late message or command can be
 * told from the start of a new league. False if the league is not deleted.
 */
export async function markPurged(db: Queryable, leagueId: string): Promise<boolean> {
  const marked = await db.query(sql`
    update league_heads set closure = 'PURGED', position = 0
    where league_id = ${leagueId} and closure in ('DELETED', 'PURGED') returning 1`);
  return marked.length > 0;
}

export async function isPurged(db: Queryable, leagueId: string): Promise<boolean> {
  const heads = await db.query(
    sql`select from league_heads where league_id = ${leagueId} and closure = 'PURGED'`,
  );
  return heads.length > 0;
}

/** It stays true when every league has been purged. */
export async function hasHadLeague(db: Queryable): Promise<boolean> {
  return (await db.query(sql`select from league_heads limit 1`)).length > 0;
}
