import { LEAGUE_IN_KEY } from '@throwdown/access';
import { type Queryable, selectEach, type Sql, sql } from '@throwdown/database';
import type { Of, Schema } from '@throwdown/graphql';
import { PROVISIONAL_ABOVE } from '@throwdown/rating';
import { lookup } from '@throwdown/runtime';
import { LRUCache } from 'lru-cache';
import type { History } from './histories';
import { type Ladder, ratingPoints } from './rows';

type RatedRecord = Of<'RatedRecord'> & { readonly at: number; readonly value: number };

const KINDS: readonly Schema.RatedRecordKind[] = [
  'LONGEST_STREAK',
  'CURRENT_STREAK',
  'HIGHEST_RATING',
  'BIGGEST_GAIN',
  'MOST_WINS',
  'MOST_PLAYED',
];

/** On PGlite every league waits for the statement that is running. */
const POINTS_PER_READ = 2000;
const STREAKS_PER_READ = 10;

/** Each point with the `streak` that it brings its player to. Wins in a row have as many other results before them. */
function withStreaks(wanted: Sql): Sql {
  return sql`
    select *, wins - min(wins - (result is not distinct from 'WIN')::int) over (partition by player_id, draws + losses) as streak,
      played = max(played) over (partition by player_id) as latest
    from ${ratingPoints} p where ${wanted}`;
}

export const Streaks = lookup(LEAGUE_IN_KEY, async ({ db }, keys: readonly (History & Ladder)[]) => {
  const own = sql`player_id = k.filter->>'playerId' and game = k.filter->>'game' and at <= (k.filter->>'until')::bigint`;
  const streaks = sql`
    select coalesce(max(streak) filter (where latest), 0) as current, coalesce(max(streak), 0) as longest
    from (${withStreaks(own)}) points`;
  const found: Of<'Streak'>[][] = [];
  for (let from = 0; from < keys.length; from += STREAKS_PER_READ)
    found.push(...(await selectEach<Of<'Streak'>>(db, keys.slice(from, from + STREAKS_PER_READ), streaks)));
  return found.map(([streak]) => streak ?? { current: 0, longest: 0 });
});

function bestOf(db: Queryable, game: string, playerIds: readonly string[]): Promise<RatedRecord[]> {
  return db.query<RatedRecord>(sql`
    select distinct on (kind) kind, figure as value, player_id, match_id, at
    from (${withStreaks(sql`player_id = any(${playerIds}::text[]) and game = ${game}`)}) points,
    lateral (select coalesce(deviation, 0) <= ${PROVISIONAL_ABOVE} as settled) rating,
    lateral (values
      ('LONGEST_STREAK', streak::float8, streak > 1),
      ('CURRENT_STREAK', streak, streak > 1 and latest),
      ('HIGHEST_RATING', value, settled),
      ('BIGGEST_GAIN', change, settled),
      ('MOST_WINS', wins, true),
      ('MOST_PLAYED', played, true)
    ) claim (kind, figure, counts)
    where counts and figure > 0 order by kind, figure desc, at, player_id`);
}

async function findRecords(db: Queryable, { leagueId, game }: Ladder): Promise<RatedRecord[]> {
  const players = await db.query<{ playerIds: string[] }>(sql`
    select array_agg(player_id::text) as player_ids from (
      select player_id, sum(played) over (order by player_id) / ${POINTS_PER_READ}::int as batch
      from ratings where league_id = ${leagueId} and game = ${game}
    ) numbered group by batch order by batch`);
  const claims: RatedRecord[] = [];
  for (const { playerIds } of players) claims.push(...(await bestOf(db, game, playerIds)));
  claims.sort((a, b) => b.value - a.value || a.at - b.at);
  return KINDS.flatMap((wanted) => claims.find(({ kind }) => kind === wanted) ?? []);
}

const known = new LRUCache<string, RatedRecord[], { db: Queryable; ladder: Ladder }>({
  max: 500,
  ignoreFetchAbort: true,
  fetchMethod: (_key, _stale, { context: { db, ladder } }) => findRecords(db, ladder),
});

/** It takes every point of the game's history, so it is worked out once for each `revision` of the league's ratings. */
export const RatedRecords = lookup(
  LEAGUE_IN_KEY,
  ({ db }, keys: readonly (Ladder & { revision: number })[]) =>
    Promise.all(
      keys.map(({ revision, ...ladder }) =>
        known.forceFetch(`${ladder.leagueId} ${ladder.game} ${revision}`, { context: { db, ladder } }),
      ),
    ),
);
