import { sql } from '@throwdown/database';
import { pick } from '@throwdown/random';
import { type FullSite, workerRole } from './full-site';
import type { Fault } from './scene';

/**
 * Freezes a worker inside an append, where it stops every throw in the league. Chance would seldom find that
 * moment, so the drill takes the league's lock, waits for a worker to queue for it, and freezes that one.
 */
export const freezeWithLock: Fault<FullSite> = async ({ site, play, random, earlier }) => {
  const { db, parts, ledger } = site;
  const club = pick(play.clubs, random);
  const leagueId = club.league.id;
  const waiting = sql`wait_event_type = 'Lock' and query like '%league_heads%for update%'`;

  const frozen = await site.waitFor('a worker to queue for the lock', () =>
    db.transaction(async (tx) => {
      await tx.query(sql`select from league_heads where league_id = ${leagueId} for update`);
      for (let tries = 0; tries < 100; tries++) {
        const rows = await db.query<{ usename: string }>(
          sql`select usename from pg_stat_activity where ${waiting}`,
        );
        const index = parts.workers.findIndex((_, each) =>
          rows.some(({ usename }) => usename === workerRole(each)),
        );
        const service = parts.workers[index]?.service;
        service?.freeze();
        if (service) return { service, role: workerRole(index) };
        await site.pause(50);
      }
      return null;
    }),
  );

  // The second time, it stays frozen until PostgreSQL has taken the lock away.
  const frozenAt = new Date();
  const end = frozenAt.getTime() + (earlier === 1 ? 33_000 : 5000);
  let stalled: { since: Date; until: Date } | undefined;
  while (Date.now() < end) {
    await site.pause(500);
    const [blocked] = await db.query<{ since: Date; until: Date }>(sql`
      select greatest(query_start, ${frozenAt}) as since, now() as until from pg_stat_activity
      where ${waiting} and query_start < now() - interval '2 seconds'
        and pg_blocking_pids(pid) && array(select pid from pg_stat_activity where usename = ${frozen.role})
      order by query_start`);
    stalled = blocked ?? stalled;
  }
  frozen.service.thaw();
  if (stalled)
    ledger.downtimes.push({ leagueId, since: stalled.since.getTime(), until: stalled.until.getTime() });
};
