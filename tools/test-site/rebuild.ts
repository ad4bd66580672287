import { Projector } from '@throwdown/consumers';
import { type Sql, sql } from '@throwdown/database';
import type { TestSite } from './site';

/**
 * Damages read tables, and then rebuilds every league with the api still running. Each damage must change what `read`
 * gives, so a spec that goes on to expect the old answers fails unless the rows were written again.
 */
export async function damageAndRebuild(
  site: TestSite,
  read: () => Promise<unknown>,
  ...damages: Sql[]
): Promise<void> {
  for (const damage of damages) {
    const before = JSON.stringify(await read());
    await site.db.query(damage);
    if (JSON.stringify(await read()) === before) throw new Error(`The api shows nothing of: ${damage.text}`);
  }
  const projector = new Projector(site.platform, site.platform.projections);
  for (const { leagueId } of await site.db.query<{ leagueId: string }>(
    sql`select league_id from league_heads`,
  ))
    await projector.rebuild(leagueId);
}
