import { LEAGUE_IN_KEY } from '@throwdown/access';
import { countEach, selectEach, sql } from '@throwdown/database';
import { games } from '@throwdown/games';
import type { Of, Page } from '@throwdown/graphql';
import type { GameId } from '@throwdown/kernel';
import { lookup } from '@throwdown/runtime';
import { habitsOf, type Tally, tallyOf } from './habits';
import { ANY_GAME } from './listings';
import { inList, isDuel, listsOf, scopeOfPair, scopeOfPlayer } from './scopes';

const HABIT_MATCHES = 1000;

type HeadToHead = Of<'HeadToHead'> & { readonly played: number };

interface Key {
  readonly leagueId: string;
  readonly playerId: string;
}

interface RecordFilter extends Key {
  readonly game: GameId | null;
  readonly opponentId: string | null;
}

type RecordPage = Page<readonly [negatedPlayed: number, opponentId: string]>;

const [league, player] = [sql`(k.filter->>'leagueId')`, sql`(k.filter->>'playerId')`];

const own = sql`
  select * from head_to_heads
  where league_id = ${league} and player_id = ${player} and game = coalesce(k.filter->>'game', ${ANY_GAME})`;
const [everyone, one] = [sql`k.filter->>'opponentId' is null`, sql`opponent_id = k.filter->>'opponentId'`];
const follows = sql`
  (-matches::float8, opponent_id) > (coalesce((k.filter#>>'{after,0}')::float8, '-infinity'), coalesce(k.filter#>>'{after,1}', ''))`;

const recordPage = sql`
  select opponent_id, matches as played, tally[1] as wins, tally[2] as draws, tally[3] as losses,
    tally[4] as points_for, tally[5] as points_against, (
      select to_timestamp(max((
        select ended_at from match_listings where ${inList()} and ended_at is not null order by ended_at desc limit 1
      )) / 1000)
      from ${listsOf(league, scopeOfPair(player, sql`h.opponent_id`))} t
      where t.status = 'FINISHED' and h.game in (t.game, ${ANY_GAME})
    ) as last_played_at
  from (
    (${own} and ${everyone} and matches > 0 and ${follows} order by -matches::float8, opponent_id limit (k.filter->>'limit')::int)
    union all (select * from (${own} and ${one} offset 0) asked where ${follows})
  ) h order by played desc, opponent_id`;

export const HeadToHeadPages = lookup(LEAGUE_IN_KEY, ({ db }, keys: readonly (RecordFilter & RecordPage)[]) =>
  selectEach<HeadToHead>(db, keys, recordPage),
);

export const HeadToHeadCounts = lookup(LEAGUE_IN_KEY, ({ db }, keys: readonly RecordFilter[]) =>
  countEach(db, keys, sql`from (${own} and ${everyone} union all ${own} and ${one}) h`),
);

// Finished matches are tallied already, unless there are so many that only the latest count.
const tallies = sql`
  with lists as (
    select *, status = 'FINISHED' and sum(matches) over () <= ${HABIT_MATCHES} as tallied
    from ${listsOf(league, scopeOfPlayer(player))} t where game = k.filter->>'game' and status <> 'VOID'
  )
  select to_json(tally) as tally, null::json as histories from lists where tallied
  union all
  select null, json_agg(json_build_array(
    coalesce(throws, (select throws from match_seats where match_id = l.match_id and player_id = l.seat_id)),
    case when (k.filter->>'duel')::boolean then
      coalesce(against, (select throws from match_seats where match_id = l.match_id and player_id <> l.seat_id))
    end
  )) from (
    select latest.* from lists t, lateral (
      select match_id, seat_id, throws, against, started_at, position from match_listings where ${inList()}
      order by started_at desc, position desc limit ${HABIT_MATCHES}
    ) latest where not tallied order by started_at desc, position desc limit ${HABIT_MATCHES}
  ) l`;

/** The histories come as one value, since a driver takes far longer over a thousand small rows. */
interface Tallies {
  readonly tally: Tally | null;
  readonly histories: readonly (readonly [throws: string, against: string | null])[] | null;
}

export const PlayerHabits = lookup(
  LEAGUE_IN_KEY,
  async ({ db }, keys: readonly (Key & { game: GameId })[]) => {
    const wanted = keys.map((key) => ({ ...key, duel: isDuel(key.game) }));
    const found = await selectEach<Tallies>(db, wanted, tallies);
    return keys.map(({ game }, index) => {
      const talliesIn = ({ tally, histories }: Tallies): Tally[] =>
        tally
          ? [tally]
          : (histories ?? []).map(([throws, against]) => tallyOf(games[game], { throws, against }));
      return habitsOf(games[game], found[index]?.flatMap(talliesIn) ?? []);
    });
  },
);
