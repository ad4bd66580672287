import { LEAGUE_IN_KEY } from '@throwdown/access';
import { json, sql } from '@throwdown/database';
import { lookup } from '@throwdown/runtime';
import type { Details } from './audit.projection';

export interface AuditEntry extends Details {
  readonly id: string;
  readonly leagueId: string;
  readonly position: number;
  readonly at: number;
  readonly ownMatch: boolean;
  readonly playerIds: readonly string[];
  readonly fixes: NonNullable<Details['fixes']>;
}

interface AuditFilter {
  readonly leagueId: string;
  readonly kinds: readonly string[] | null;
  readonly matchId: string | null;
}

const matching = sql`
  from audit_entries
  where league_id = k.filter->>'leagueId'
    and (k.filter->>'kinds' is null or k.filter->'kinds' @> to_jsonb(kind))
    and (k.filter->>'matchId' is null or match_id = k.filter->>'matchId')`;

/** Newest first, from before a position. */
export const AuditPages = lookup(
  LEAGUE_IN_KEY,
  async (
    { db },
    keys: readonly (AuditFilter & { before: number; limit: number })[],
  ): Promise<AuditEntry[][]> => {
    const rows = await db.query<{ index: number; position: number; details: Details & { at: number } }>(sql`
      select k.index, page.* from jsonb_array_elements(${json(keys)}) with ordinality as k (filter, index),
      lateral (
        select position, details ${matching}
          and position < (k.filter->>'before')::bigint
        order by position desc limit (k.filter->>'limit')::int
      ) page`);
    return keys.map(({ leagueId }, at) =>
      rows
        .filter(({ index }) => index === at + 1)
        .map(({ position, details }) => ({
          id: `${leagueId}-${position}`,
          leagueId,
          position,
          playerIds: [],
          fixes: [],
          ownMatch: false,
          ...details,
        })),
    );
  },
);

export const AuditCounts = lookup(
  LEAGUE_IN_KEY,
  async ({ db }, keys: readonly AuditFilter[]): Promise<number[]> => {
    const rows = await db.query<{ total: number }>(sql`
    select (select count(*) ${matching}) as total
    from jsonb_array_elements(${json(keys)}) with ordinality as k (filter, index) order by k.index`);
    return rows.map(({ total }) => total);
  },
);
