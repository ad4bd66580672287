// What other features may join in SQL, in place of this feature's tables.
import { join, type Sql, sql } from '@throwdown/database';

/** A row for each seat of each finished match, as far as the list knows. `throws` has the first character of each. */
export const finishedSeats = sql`(
  select match_id, m.league_id, m.position, m.game, m.rated, m.ending, m.started_at, m.ended_at, m.origin_id, m.updated_at,
    s.player_id as seat_id, s.throws, s.points, case
      when s.player_id = m.winner_id then 'WIN'
      when s.eliminated or m.winner_id is not null or m.ending = 'DOUBLE_FORFEIT' then 'LOSS'
      else 'DRAW' end as result
  from match_list m join match_seats s using (match_id) where m.status = 'FINISHED')`;

/** The `match_id` and `game` of each finished match with all these seats, each held by one of its ids and with those `throws`. */
export function finishedWith(seats: readonly { readonly ids: Sql; readonly throws: string }[]): Sql {
  const each = seats.map(
    ({ ids, throws }) =>
      sql`select match_id from match_seats where player_id = any(${ids}) and throws = ${throws}`,
  );
  return sql`(
    select m.* from (${join(each, ' intersect ')}) seated, lateral (
      select match_id, game from match_list where match_id = seated.match_id and status = 'FINISHED' offset 0) m)`;
}

/** The title of a match, or null. */
export function titleOfMatch(matchId: Sql): Sql {
  return sql`(select title from match_titles where match_id = ${matchId})`;
}
