import { LEAGUE_IN_KEY } from '@throwdown/access';
import { countRows, type Sql, sql } from '@throwdown/database';
import type { Page } from '@throwdown/graphql';
import { currentPlayers, nameKey, type Player } from '@throwdown/leagues';
import { query } from '@throwdown/runtime';

interface Search {
  readonly leagueId: string;
  readonly seatIds: readonly string[];
  /** A part of a name. */
  readonly search: string;
}

function matching({ seatIds, search }: Search): Sql {
  return sql`
    from unnest(${seatIds}::text[]) as wanted (id) join ${currentPlayers} p on p.asked_id = wanted.id
    where not p.erased and strpos(p.name_key, ${nameKey(search)}) > 0`;
}

/** The players in these seats, by name. */
export const SeatedPlayers = query(
  LEAGUE_IN_KEY,
  ({ db }, { after, limit, ...search }: Search & Page<readonly [string, string]>) =>
    db.query<Player>(sql`
      select p.* ${matching(search)} and (p.name_key, p.id) > (${after?.[0] ?? ''}, ${after?.[1] ?? ''})
      order by p.name_key, p.id limit ${limit}`),
);

export const SeatedCount = query(LEAGUE_IN_KEY, ({ db }, search: Search) => countRows(db, matching(search)));
