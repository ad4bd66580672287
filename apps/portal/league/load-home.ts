import { LRUCache } from 'lru-cache';
import { found, query } from '@/api/server';
import { LeagueHomeQuery, LeagueQuery, type LeagueHomeFragment } from '@/generated/graphql';

// For the little that changes with no event: the name of a season or a stage, and a pause that runs out.
const KEPT_MS = 2000;

const recent = new LRUCache<string, LeagueHomeFragment>({ max: 100, ttl: KEPT_MS });

/**
 * What a league's page shows everyone. Signed-out visitors share it while the league stays at one position. Each has
 * first asked the API for the league, which decides whether they may read it and waits for their own writes.
 */
export async function loadHome(slug: string): Promise<LeagueHomeFragment> {
  const { viewer, league } = await query(LeagueQuery, { slug });
  const { position } = found(league);
  const kept = !viewer && recent.get(position);
  if (kept) return kept;
  const home = found((await query(LeagueHomeQuery, { slug })).league);
  if (!viewer) recent.set(position, home);
  return home;
}
