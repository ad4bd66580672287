import { sql } from '@throwdown/database';
import { nameKey, type Player } from '@throwdown/leagues';
import { query } from '@throwdown/runtime';

/** The players in these seats whose names hold a text, by name. */
export const SeatedPlayers = query(
  ({ db }, { seatIds, search }: { seatIds: readonly string[]; search: string }): Promise<Player[]> =>
    db.query<Player>(sql`
      select p.* from unnest(${seatIds}::text[]) as wanted (id) join players seat using (id)
      join players p on p.id = coalesce(seat.merged_into, seat.id)
      where not p.erased and strpos(p.name_key, ${nameKey(search)}) > 0 order by p.name_key, p.id collate "C"`),
);
