import { LEAGUE_IN_ANSWER, LEAGUE_IN_KEY } from '@throwdown/access';
import { inGroups, countEach, type Queryable, selectEach, type Sql, sql } from '@throwdown/database';
import type { Maybe, Page, Schema } from '@throwdown/graphql';
import type { GameId } from '@throwdown/kernel';
import { idsOfPlayer } from '@throwdown/leagues';
import { lookup } from '@throwdown/runtime';
import type { MatchStatus } from './list.projection';

export interface MatchFilter {
  readonly leagueId: string;
  readonly game?: Maybe<GameId>;
  readonly status?: Maybe<MatchStatus>;
  readonly rated?: Maybe<boolean>;
  readonly since?: Maybe<number>;
  readonly before?: Maybe<number>;
  readonly playerId?: Maybe<string>;
  readonly opponentId?: Maybe<string>;
  readonly dispute?: 'APPEAL' | 'REFEREE';
  /** Only matches with no deadline in which nothing has happened after this. */
  readonly idleSince?: number;
  readonly orderBy?: Schema.MatchOrder;
}

interface ListedMatch {
  readonly matchId: string;
  readonly time: number;
  readonly position: number;
}

/** The seats of a player, and of those who were merged into them. */
export function seatsOf(playerId: Sql): Sql {
  return sql`select s.* from ${idsOfPlayer(playerId)} p join match_seats s on s.player_id = p.id`;
}

function seating(playerId: Sql): Sql {
  return sql`(${playerId} is null or m.match_id in (select match_id from (${seatsOf(playerId)}) seat))`;
}

const time = sql`case k.filter->>'orderBy' when 'LATEST_ENDED' then ended_at else started_at end`;

const matching = sql`
  from match_list m
  where m.league_id = k.filter->>'leagueId' and ${time} is not null
    and coalesce(game = k.filter->>'game', true)
    and coalesce(status = k.filter->>'status', true)
    and coalesce(rated = (k.filter->>'rated')::boolean, true)
    and coalesce(started_at >= to_timestamp((k.filter->>'since')::float8 / 1000), true)
    and coalesce(started_at < to_timestamp((k.filter->>'before')::float8 / 1000), true)
    and (k.filter->>'dispute' is null or dispute = k.filter->>'dispute')
    and (k.filter->>'idleSince' is null or not has_deadline and mode <> 'IMPORTED' and active_at <= to_timestamp((k.filter->>'idleSince')::float8 / 1000))
    and ${seating(sql`(k.filter->>'playerId')`)} and ${seating(sql`(k.filter->>'opponentId')`)}`;

const page = sql`
  select * from (select match_id, round(date_part('epoch', ${time}) * 1000) as time, position ${matching}) listed
  where k.filter->>'after' is null
    or (time, position) < ((k.filter#>>'{after,0}')::float8, (k.filter#>>'{after,1}')::float8)
  order by time desc, position desc limit (k.filter->>'limit')::int`;

export const MatchPages = lookup(LEAGUE_IN_KEY, ({ db }, keys: readonly (MatchFilter & Page)[]) =>
  selectEach<ListedMatch>(db, keys, page),
);

export const MatchCounts = lookup(LEAGUE_IN_KEY, ({ db }, keys: readonly MatchFilter[]) =>
  countEach(db, keys, matching),
);

/** Where each player still sits, as far as the list knows. */
export const SeatsInPlay = lookup(LEAGUE_IN_ANSWER, async ({ db }, playerIds: readonly string[]) => {
  const rows = await db.query<{ askedId: string; leagueId: string; matchId: string; playerId: string }>(sql`
    select asked.id as asked_id, s.league_id, s.match_id, s.player_id
    from unnest(${playerIds}::text[]) as asked (id), lateral (${seatsOf(sql`asked.id`)}) s
    join match_list m using (match_id) where m.status = 'IN_PLAY' and not s.eliminated`);
  return inGroups(playerIds, rows, ({ askedId }) => askedId);
});

/** The ids of a league's matches that are in play, as far as the list knows, oldest first. */
export async function matchesInPlay(db: Queryable, leagueId: string): Promise<string[]> {
  const rows = await db.query<{ matchId: string }>(
    sql`select match_id from match_list where league_id = ${leagueId} and status = 'IN_PLAY' order by position`,
  );
  return rows.map(({ matchId }) => matchId);
}
