import { LEAGUE_IS_KEY } from '@throwdown/access';
import { projectedPosition } from '@throwdown/consumers';
import { sql } from '@throwdown/database';
import { query } from '@throwdown/runtime';

/**
 * Changes whenever the league's log, read tables, name or roster do. A row's `xmin` is the transaction that
 * last wrote it, which no clock can set back.
 */
export const LeagueRevision = query(LEAGUE_IS_KEY, async (platform, leagueId: string) => {
  const { db, log, projections } = platform;
  const rows = await db.query(sql`
    select l.xmin::text as league, count(p.id) as players, sum(p.xmin::text::bigint)::text as roster
    from leagues l left join players p on p.league_id = l.id where l.id = ${leagueId} group by 1`);
  const positions = [await log.heads([leagueId]), await projectedPosition(platform, projections, leagueId)];
  return JSON.stringify([log.epoch, positions, rows]);
});
