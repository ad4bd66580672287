import { LEAGUE_IN_KEY } from '@throwdown/access';
import { selectEach, sql } from '@throwdown/database';
import type { Of } from '@throwdown/graphql';
import type { GameId } from '@throwdown/kernel';
import { currentPlayers } from '@throwdown/leagues';
import { lookup } from '@throwdown/runtime';
import type { ThrowHistory } from './habits';
import { seatsOf } from './lists';

const HABIT_MATCHES = 1000;

type HeadToHead = Of<'HeadToHead'> & { readonly played: number };

interface Key {
  readonly leagueId: string;
  readonly playerId: string;
  readonly game: GameId | null;
}

// Only the seats of a game for two have points.
const byOpponent = sql`
  select o.id collate "C" as opponent_id, count(*) as played,
    count(*) filter (where m.winner_id = s.player_id) as wins,
    count(*) filter (where m.winner_id is null and m.ending <> 'DOUBLE_FORFEIT') as draws,
    count(*) filter (where m.winner_id = other.player_id or m.ending = 'DOUBLE_FORFEIT') as losses,
    sum(s.points) as points_for, sum(other.points) as points_against, max(m.ended_at) as last_played_at
  from (${seatsOf(sql`(k.filter->>'playerId')`)}) s
  join match_list m on m.match_id = s.match_id
  join match_seats other on other.match_id = s.match_id and other.player_id <> s.player_id
  join ${currentPlayers} o on o.asked_id = other.player_id
  where s.points is not null and m.status = 'FINISHED' and coalesce(m.game = k.filter->>'game', true)
  group by 1 order by played desc, opponent_id`;

export const HeadToHeads = lookup(LEAGUE_IN_KEY, ({ db }, keys: readonly Key[]) =>
  selectEach<HeadToHead>(db, keys, byOpponent),
);

const latestThrows = sql`
  select s.throws, case when (k.filter->>'duel')::boolean then
    (select throws from match_seats o where o.match_id = s.match_id and o.player_id <> s.player_id)
  end as against
  from (${seatsOf(sql`(k.filter->>'playerId')`)}) s join match_list m using (match_id)
  where m.game = k.filter->>'game' and m.status <> 'VOID'
  order by m.started_at desc, m.position desc limit ${HABIT_MATCHES}`;

export const ThrowHistories = lookup(LEAGUE_IN_KEY, ({ db }, keys: readonly (Key & { duel: boolean })[]) =>
  selectEach<ThrowHistory>(db, keys, latestThrows),
);
