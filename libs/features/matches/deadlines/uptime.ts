import { type Chore, CLOCK_SLACK_MS } from '@throwdown/consumers';
import { type Queryable, type Sql, sql } from '@throwdown/database';
import { newId, type Span, stallsDuring, type Unit } from '@throwdown/event-log';
import { MINUTE } from '@throwdown/kernel';
import type { Platform } from '@throwdown/runtime';

const SECOND = 1000;

const BEAT_MS = 2 * SECOND;
/** A process that was heard from this recently may still be up. */
const ALIVE_MS = 6 * SECOND;
/** A longer silence, such as a laptop's sleep, ends a process's uptime although the process lives on. */
const SILENCE_MS = 15 * SECOND;
/** Throws must have been possible for nine tenths of each of these stretches before a deadline. */
const STRETCHES_MS = [60 * MINUTE, MINUTE];
const KEPT_MS = 90 * 24 * 60 * MINUTE;

/** The signal that asks every api process for a heartbeat now. */
export const ROLL_CALL = 'uptime/roll-call';

/** Records that this api process can take throws. */
export function heartbeat({ db, clock, signals }: Platform): Chore {
  let id = newId();
  let beatAt = Date.now();
  let stampedAt = Infinity;
  let databaseRun: string | undefined;

  /** A connection that goes silent fails nothing for a long while, and no throw gets through it either. */
  async function promptly<Row>(statement: Sql): Promise<Row[]> {
    const [asked, began] = [clock.now(), performance.now()];
    const rows = await db.query<Row>(statement);
    if (Math.min(clock.now() - asked, performance.now() - began) > BEAT_MS) id = newId();
    return rows;
  }

  return {
    name: 'heartbeat',
    everyMs: BEAT_MS,
    wakeBy: (wake) => signals.on(ROLL_CALL, wake),
    async run() {
      try {
        // A database that restarts between two beats, or while one waits to connect, fails neither of them.
        const [database] = await promptly<{ run: string }>(
          sql`select pg_postmaster_start_time()::text as run`,
        );
        if (database?.run !== databaseRun || Date.now() - beatAt > SILENCE_MS) id = newId();
        databaseRun = database?.run;
        beatAt = Date.now();
        if (clock.now() < stampedAt - CLOCK_SLACK_MS) {
          id = newId();
          await forgetFuture(db, clock.now());
        }
        const now = new Date((stampedAt = clock.now()));
        // No wait for the disk: a lost beat only makes an outage look longer.
        await promptly(sql`
          insert into uptimes select ${id}, ${now}, ${now} from set_config('synchronous_commit', 'off', true)
          on conflict (id) do update set until = greatest(uptimes.until, excluded.until)`);
      } catch (error) {
        id = newId();
        throw error;
      }
    },
  };
}

/** Uptime that was recorded while the clock was ahead would hide a real outage when that time comes. */
async function forgetFuture(db: Queryable, now: number): Promise<void> {
  const [at, ahead] = [new Date(now), new Date(now + CLOCK_SLACK_MS)];
  await db.query(sql`delete from uptimes where since > ${at} and until > ${ahead}`);
  await db.query(sql`update uptimes set until = ${at} where until > ${ahead}`);
}

/** Whether an api process has been heard from at a time that, by this process's clock, has yet to come. */
export async function isAnyApiAhead({ db, clock }: Platform): Promise<boolean> {
  const ahead = new Date(clock.now() + CLOCK_SLACK_MS);
  return (await db.query(sql`select from uptimes where until > ${ahead} limit 1`)).length > 0;
}

export function forgetOldUptimes({ db, clock }: Platform): Chore {
  return {
    name: 'forget old uptimes',
    everyMs: 60 * MINUTE,
    run: () => db.query(sql`delete from uptimes where until < ${new Date(clock.now() - KEPT_MS)}`),
  };
}

/**
 * Whether a league could take throws for enough of a wait to hold anyone to its deadline. It is UNKNOWN if no api
 * process has been heard from since, and it matters whether they are between two heartbeats or have just died.
 */
export async function judgeWait(unit: Unit, wait: Span): Promise<'KEPT' | 'OUTAGE' | 'UNKNOWN'> {
  const judged = { since: wait.until - Math.max(...STRETCHES_MS), until: wait.until };
  const rows = await unit.query<{ since: Date; until: Date }>(sql`
    select since, until from uptimes where since <= ${new Date(judged.until)} and until >= ${new Date(judged.since)}`);
  const stalls = await stallsDuring(unit, unit.leagueId, judged);

  const heard = rows.map(({ since, until }) => ({ since: since.getTime(), until: until.getTime() }));
  if (!wasOutage(without(stalls, heard), wait)) return 'KEPT';
  if (heard.some(({ until }) => until >= wait.until)) return 'OUTAGE';
  const hoped = heard.map((span) =>
    unit.now - span.until <= ALIVE_MS ? { ...span, until: unit.now } : span,
  );
  return wasOutage(without(stalls, hoped), wait) ? 'OUTAGE' : 'UNKNOWN';
}

/** What is left of the spans with the gaps cut out, earliest first. */
function without(gaps: readonly Span[], spans: readonly Span[]): Span[] {
  const cut = (left: readonly Span[], gap: Span): Span[] =>
    left
      .flatMap(({ since, until }) => [
        { since, until: Math.min(until, gap.since) },
        { since: Math.max(since, gap.until), until },
      ])
      .filter(({ since, until }) => since < until);
  return gaps.reduce(cut, spans).toSorted((a, b) => a.since - b.since);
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
    down += Math.max(0, Math.min(uptime.since, until) - upUntil);
    upUntil = Math.max(upUntil, uptime.until);
  }
  return down + Math.max(0, until - upUntil);
}
