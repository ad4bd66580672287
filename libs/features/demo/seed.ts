import { SYSTEM } from '@throwdown/access';
import { sql } from '@throwdown/database';
import { hasHadLeague } from '@throwdown/event-log';
import { unwrap } from '@throwdown/kernel';
import { FoundLeague } from '@throwdown/leagues';
import { Platform } from '@throwdown/runtime';
import { Backstage, PastClock } from './backstage';
import { addHost } from './host';
import { within } from './one-transaction';
import { importPublishedGames } from './published';
import { playSeasons, TIME_ZONE, Weeks } from './seasons';

const LEAGUE = {
  name: 'Demo League',
  slug: 'demo',
  timeZone: TIME_ZONE,
  description:
    "Three Diplomatic RPS games of 1999 from Chuck Moulton's RPS page, the two example matches on the Halfbakery " +
    'page for Word RPS, and two seasons and a cup among generated players, who are named after birds.',
};

/**
 * Gives a site that has never had a league the demo league, through the real commands. It is one transaction, so a start
 * that is killed leaves nothing behind. Call it before this process starts its api or worker.
 */
export async function seedDemo(
  { db, settings, features, logger, clock }: Platform,
  onStart?: () => void,
): Promise<void> {
  await db.transaction(async (tx) => {
    await tx.query(sql`select pg_advisory_xact_lock(hashtext('throwdown demo'))`);
    if (await hasHadLeague(tx)) return;
    onStart?.();
    const weeks = new Weeks(clock.now());
    const past = new PastClock(weeks.evening(0));
    const platform = await Platform.open({ settings, features, logger, clock: past, db: within(tx) });
    try {
      const { leagueId } = unwrap(await platform.command(FoundLeague, LEAGUE, SYSTEM));
      await addHost(platform, leagueId);
      await importPublishedGames(platform, leagueId);
      const backstage = new Backstage(platform, past, leagueId);
      await playSeasons(backstage, weeks);
      await backstage.settle();
    } finally {
      await platform.close();
    }
  });
}
