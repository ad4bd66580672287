import { LEAGUE_IN_ANSWER, LEAGUE_IN_KEY } from '@throwdown/access';
import { countEach, inGroups, type Queryable, raw, selectEach, sql, type Sql } from '@throwdown/database';
import { games } from '@throwdown/games';
import type { Maybe, Page, Schema } from '@throwdown/graphql';
import type { GameId } from '@throwdown/kernel';
import { currentPlayers, idsOfPlayer } from '@throwdown/leagues';
import { lookup } from '@throwdown/runtime';
import { inList, isDuel, LEAGUE_SCOPE, listedAs, listsOf, scopeOfPair, scopeOfPlayer } from './scopes';

export interface MatchFilter {
  readonly leagueId: string;
  readonly game?: Maybe<GameId>;
  readonly status?: Maybe<Schema.MatchStatus>;
  readonly rated?: Maybe<boolean>;
  readonly since?: Maybe<number>;
  readonly before?: Maybe<number>;
  readonly playerId?: Maybe<string>;
  readonly opponentId?: Maybe<string>;
  readonly orderBy?: Schema.MatchOrder;
}

/** Matches that wait for an organizer. */
export interface CaseFilter {
  readonly leagueId: string;
  readonly dispute?: 'APPEAL' | 'REFEREE' | 'MORE_TIME';
  /** Only matches in play with no deadline, in which nothing has happened after this. */
  readonly idleSince?: number;
}

type ListPage = Page<readonly [time: number, position: number]>;

interface ListedMatch {
  readonly matchId: string;
  readonly time: number;
  readonly position: number;
}

const LAST = Number.MAX_VALUE;
const DUELS = (Object.keys(games) as GameId[]).filter(isDuel);

const league = sql`(k.filter->>'leagueId')`;
const number = (name: string): Sql => raw(`(k.filter->>'${name}')::float8`);
const [since, before] = [
  sql`coalesce(${number('since')}, '-infinity')`,
  sql`coalesce(${number('before')}, 'infinity')`,
];
const cursor = sql`(${number('time')}, ${number('position')})`;
const size = sql`(k.filter->>'limit')::int`;

/** The lists `t` that a filter covers. Two players' games for more than two are found among those of the first. */
const lists = sql`
  (
    select player, nullif(${listedAs(league, sql`(k.filter->>'opponentId')`)}, player) as rival
    from ${listedAs(league, sql`(k.filter->>'playerId')`)} as player offset 0
  ) who,
  lateral (
    select coalesce(${scopeOfPlayer(sql`player`)}, ${LEAGUE_SCOPE}), rival is not null
    union all select ${scopeOfPair(sql`player`, sql`rival`)}, false where rival is not null
  ) wanted (scope, sifted),
  ${listsOf(league, sql`wanted.scope`)} t`;

const covered = sql`
  coalesce(t.game = k.filter->>'game', true) and coalesce(t.status = k.filter->>'status', true)
  and coalesce(t.rated = (k.filter->>'rated')::boolean, true)
  and (t.status <> 'IN_PLAY' or k.filter->>'orderBy' is distinct from 'LATEST_ENDED')
  and not (sifted and t.game = any(${DUELS}::text[]))`;

const listed = sql`
  from match_listings l where ${inList()} and (not sifted or (
    select true from match_listings
    where ${inList(scopeOfPlayer(sql`rival`))} and started_at = l.started_at and position = l.position))`;

// Each branch is a stretch of one index, and `route` lets only one of them run.
const page = sql`
  select found.* from ${lists}, lateral (
    (select match_id, started_at as time, position ${listed} and k.filter->>'route' = 'started'
      and (started_at, position) < ${cursor} and started_at >= ${since}
      order by started_at desc, position desc limit ${size})
    union all
    (select match_id, ended_at, position ${listed} and k.filter->>'route' = 'ended'
      and (ended_at, position) < ${cursor} and ended_at is not null and started_at + 0 < ${before}
      order by ended_at desc, position desc limit ${size})
    union all
    (select match_id, ended_at, position ${listed} and k.filter->>'route' = 'period'
      and (ended_at + 0, position) < ${cursor} and started_at >= ${since} and started_at < ${before}
      order by ended_at + 0 desc, position desc limit ${size})
  ) found where ${covered} order by time desc, position desc limit ${size}`;

export const MatchPages = lookup(LEAGUE_IN_KEY, ({ db }, keys: readonly (MatchFilter & ListPage)[]) => {
  const routed = keys.map(({ after, ...key }) => {
    const [time, position] = after ?? [LAST, LAST];
    if (key.orderBy === 'LATEST_ENDED')
      return { ...key, route: key.since == null ? 'ended' : 'period', time, position };
    const from =
      key.before != null && key.before <= time ? { time: key.before, position: 0 } : { time, position };
    return { ...key, route: 'started', ...from };
  });
  return selectEach<ListedMatch>(db, routed, page);
});

// Only a part of a list has to be counted.
const total = sql`
  select coalesce(sum(case when sifted or coalesce(k.filter->>'since', k.filter->>'before') is not null
    then (select count(*) ${listed} and started_at >= ${since} and started_at < ${before}) else t.matches end), 0)::int as total
  from ${lists} where ${covered}`;

export const MatchCounts = lookup(LEAGUE_IN_KEY, async ({ db }, keys: readonly MatchFilter[]) =>
  (await selectEach<{ total: number }>(db, keys, total)).map(([row]) => row?.total ?? 0),
);

// The first condition is that of an index, which leaves the history out.
const cases = sql`
  from match_list where (status = 'IN_PLAY' or dispute is not null) and league_id = ${league}
    and (dispute = k.filter->>'dispute' or status = 'IN_PLAY' and not has_deadline and mode <> 'IMPORTED'
      and active_at <= to_timestamp(${number('idleSince')} / 1000))`;

const casePage = sql`
  select * from (select match_id, round(date_part('epoch', started_at) * 1000) as time, position ${cases}) listed
  where k.filter->>'after' is null
    or (time, position) < ((k.filter#>>'{after,0}')::float8, (k.filter#>>'{after,1}')::float8)
  order by time desc, position desc limit ${size}`;

export const CasePages = lookup(LEAGUE_IN_KEY, ({ db }, keys: readonly (CaseFilter & ListPage)[]) =>
  selectEach<ListedMatch>(db, keys, casePage),
);

export const CaseCounts = lookup(LEAGUE_IN_KEY, ({ db }, keys: readonly CaseFilter[]) =>
  countEach(db, keys, cases),
);

/** The matches of any league that have no deadline, and in which the last thing happened between these times. */
export function stalledBetween(
  db: Queryable,
  from: number,
  until: number,
): Promise<{ matchId: string; leagueId: string; activeAt: Date }[]> {
  return db.query(sql`
    select match_id, league_id, active_at from match_list
    where status = 'IN_PLAY' and not has_deadline and mode <> 'IMPORTED'
      and active_at between ${new Date(from)} and ${new Date(until)}`);
}

/** Where each player still sits, as far as the list knows. A merge counts at once: nobody may miss a move for it. */
export const SeatsInPlay = lookup(LEAGUE_IN_ANSWER, async ({ db }, playerIds: readonly string[]) => {
  const rows = await db.query<{ askedId: string; leagueId: string; matchId: string; playerId: string }>(sql`
    select asked.id as asked_id, t.league_id, l.match_id, l.seat_id as player_id
    from unnest(${playerIds}::text[]) as asked (id),
      lateral (select league_id from ${currentPlayers} p where asked_id = asked.id limit 1) home,
      lateral (select id from ${idsOfPlayer(sql`asked.id`)} ids offset 0) own,
      ${listsOf(sql`home.league_id`, scopeOfPlayer(sql`own.id`))} t,
      lateral (select match_id, seat_id from match_listings where ${inList()} offset 0) l
    where t.status = 'IN_PLAY'
      and not (select eliminated from match_seats where match_id = l.match_id and player_id = l.seat_id)`);
  return inGroups(playerIds, rows, ({ askedId }) => askedId);
});

/** The ids of a league's matches that are in play, as far as the list knows, oldest first. */
export async function matchesInPlay(db: Queryable, leagueId: string): Promise<string[]> {
  const rows = await db.query<{ matchId: string }>(
    sql`select match_id from match_list where league_id = ${leagueId} and status = 'IN_PLAY' order by position`,
  );
  return rows.map(({ matchId }) => matchId);
}
