import { LEAGUE_IN_ANSWER, LEAGUE_IN_KEY } from '@throwdown/access';
import { json, sql } from '@throwdown/database';
import type { Page } from '@throwdown/graphql';
import type { GameId } from '@throwdown/kernel';
import { lookup } from '@throwdown/runtime';
import { type Ladder, type PointRow, rowsByKey } from './rows';

export interface History {
  readonly playerId: string;
  readonly game: GameId;
  /** No point is later than this. */
  readonly until: number;
}

export const END_OF_TIME = Number.MAX_SAFE_INTEGER;

type HistoryPage = History &
  Page<readonly [at: number, position: number]> & { readonly newestFirst: boolean };

/** A cursor is the client's to send, so it may hold any number at all. */
function whole(number: number): number {
  return Math.max(-END_OF_TIME, Math.min(Math.trunc(number), END_OF_TIME));
}

export const HistoryPages = lookup(LEAGUE_IN_ANSWER, ({ db }, keys: readonly HistoryPage[]) => {
  const wanted = keys.map(({ playerId, game, until, limit, after, newestFirst }, index) => {
    const [at = 0, position = 0] = after?.map(whole) ?? [newestFirst ? END_OF_TIME : -END_OF_TIME];
    return {
      key: index + 1,
      player: playerId,
      game,
      until,
      size: limit,
      at,
      position,
      backwards: newestFirst,
    };
  });
  const points = sql`select * from rating_points where player_id = k.player and game = k.game and at <= k.until`;
  return rowsByKey<PointRow>(
    db,
    keys,
    sql`
    select k.key, page.* from jsonb_to_recordset(${json(wanted)})
      as k (key int, player text, game text, until bigint, size int, at bigint, position bigint, backwards boolean),
    lateral (
      (${points} and not k.backwards and (at, position) > (k.at, k.position) order by at, position limit k.size)
      union all
      (${points} and k.backwards and (at, position) < (k.at, k.position) order by at desc, position desc limit k.size)
    ) page
    order by k.key, case when k.backwards then -page.played else page.played end`,
  );
});

export const HistoryCounts = lookup(LEAGUE_IN_KEY, async ({ db }, keys: readonly (History & Ladder)[]) => {
  const rows = await db.query<{ total: number | null }>(sql`
    select (
      select played from rating_points
      where player_id = k.history->>'playerId' and game = k.history->>'game' and at <= (k.history->>'until')::bigint
      order by at desc, position desc limit 1
    ) as total
    from jsonb_array_elements(${json(keys)}) with ordinality as k (history, key) order by k.key`);
  return rows.map(({ total }) => total ?? 0);
});

type MatchPage = { readonly matchId: string } & Page<readonly [negatedChange: number, playerId: string]>;

export const MatchChangePages = lookup(LEAGUE_IN_ANSWER, ({ db }, keys: readonly MatchPage[]) => {
  const wanted = keys.map(({ matchId, limit, after }, index) => {
    const [negated, player] = after ?? [-Number.MAX_VALUE, ''];
    return { key: index + 1, match: matchId, size: limit, negated, player };
  });
  return rowsByKey<PointRow>(
    db,
    keys,
    sql`
    select k.key, page.*
    from jsonb_to_recordset(${json(wanted)}) as k (key int, match text, size int, negated float8, player text),
    lateral (
      select * from rating_points where match_id = k.match and (-change, player_id) > (k.negated, k.player)
      order by change desc, player_id limit k.size
    ) page
    order by k.key, page.change desc, page.player_id`,
  );
});

export const MatchChangeCounts = lookup(
  LEAGUE_IN_KEY,
  async ({ db }, keys: readonly { leagueId: string; matchId: string }[]): Promise<number[]> => {
    const rows = await db.query<{ total: number }>(sql`
    select (select count(*) from rating_points where match_id = k.id) as total
    from unnest(${keys.map(({ matchId }) => matchId)}::text[]) with ordinality as k (id, key) order by k.key`);
    return rows.map(({ total }) => total);
  },
);
