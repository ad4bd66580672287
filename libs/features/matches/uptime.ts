import type { Chore } from '@throwdown/consumers';
import { type Queryable, sql } from '@throwdown/database';
import { newId } from '@throwdown/event-log';
import type { Platform } from '@throwdown/runtime';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const BEAT_MS = 2 * SECOND;
/** A process that was heard from this recently is taken to be up. */
const ALIVE_MS = 6 * SECOND;
/** A longer silence, such as a laptop's sleep, ends a process's uptime although the process lives on. */
const SILENCE_MS = 15 * SECOND;
/** Throws must have been possible for nine tenths of each of these stretches before a deadline. */
const STRETCHES_MS = [60 * MINUTE, MINUTE];
const KEPT_MS = 90 * 24 * 60 * MINUTE;

export interface Span {
  readonly since: number;
  readonly until: number;
}

/** Records that this api process can take throws. */
export function heartbeat({ db, clock }: Platform): Chore {
  let id = newId();
  let beatAt = Date.now();
  return {
    name: 'heartbeat',
    everyMs: BEAT_MS,
    async run() {
      if (Date.now() - beatAt > SILENCE_MS) id = newId();
      beatAt = Date.now();
      const now = new Date(clock.now());
      try {
        // No wait for the disk: a lost beat only makes an outage look longer.
        await db.query(sql`
          insert into uptimes select ${id}, ${now}, ${now} from set_config('synchronous_commit', 'off', true)
          on conflict (id) do update set until = greatest(uptimes.until, excluded.until)`);
      } catch (error) {
        id = newId();
        throw error;
      }
    },
  };
}

export function forgetOldUptimes({ db, clock }: Platform): Chore {
  return {
    name: 'forget old uptimes',
    everyMs: 60 * MINUTE,
    run: () => db.query(sql`delete from uptimes where until < ${new Date(clock.now() - KEPT_MS)}`),
  };
}

/** The uptimes that touch the stretches before a deadline, earliest first. */
export async function uptimesBefore(db: Queryable, deadline: number, now: number): Promise<Span[]> {
  const rows = await db.query<{ since: Date; until: Date }>(sql`
    select since, until from uptimes
    where since <= ${new Date(deadline)} and until >= ${new Date(deadline - Math.max(...STRETCHES_MS))}
    order by since`);
  return rows.map(({ since, until }) => ({
    since: since.getTime(),
    until: now - until.getTime() <= ALIVE_MS ? now : until.getTime(),
  }));
}

/** Whether the site was down for too much of the end of a wait to hold anyone to its deadline. */
export function wasOutage(uptimes: readonly Span[], wait: Span): boolean {
  return STRETCHES_MS.some((stretch) => {
    const since = Math.max(wait.since, wait.until - stretch);
    return downtime(uptimes, { since, until: wait.until }) > (wait.until - since) / 10;
  });
}

function downtime(uptimes: readonly Span[], { since, until }: Span): number {
  let down = 0;
  let upUntil = since;
  for (const uptime of uptimes) {
    down += Math.max(0, uptime.since - upUntil);
    upUntil = Math.max(upUntil, uptime.until);
  }
  return down + Math.max(0, until - upUntil);
}
