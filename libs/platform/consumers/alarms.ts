import { insertRows, Lease, type Queryable, type Sql, sql } from '@throwdown/database';
import { closedLeagues, type Unit } from '@throwdown/event-log';
import { CLOCK_SLACK_MS } from './clock-set-back';
import type { ConsumerParts } from './projector';
import type { Chore } from './repeat';

const CLAIMED_AT_ONCE = 200;
const LEASE_MS = 15_000;
const SNOOZE_MS = 500;
/** A worker looks at the alarms at least this often, so it need only be told of one that is due sooner. */
const LONGEST_SLEEP_MS = 5000;
/** How often it looks while an alarm that is due is snoozed, or leased to another worker. */
const OVERDUE_SLEEP_MS = 250;
const ALARM_SOON = 'alarms/soon';
/** The alarms of an archived or deleted league wait until it is open again. */
const mayRing = sql`league_id not in ${closedLeagues}`;

export interface Alarm {
  readonly key: string;
  readonly leagueId: string;
  readonly dueAt: number;
}

/** What to do when a time comes. It rings at least once, so what it commands must check that the time still stands. */
export interface AlarmKind<Context> {
  readonly name: string;
  /** 'SNOOZE' rings it again in a moment, so that waiting for something holds up no other alarm. */
  ring(context: Context, alarm: Alarm): Promise<'SNOOZE' | void>;
  /** For a kind that waits a length of time: the alarm was set while the clock was ahead, so it is too far away. */
  rewind?(context: Context, alarm: Alarm): Promise<'SNOOZE' | void>;
}

/** Sets, moves or (with null) cancels an alarm, in the same commit as the events that call for it. */
export async function setAlarm(unit: Unit, kind: string, key: string, dueAt: number | null): Promise<void> {
  if (dueAt !== null && dueAt - unit.now < 2 * LONGEST_SLEEP_MS) unit.signal(ALARM_SOON);
  await unit.query(
    dueAt === null
      ? sql`delete from alarms where kind = ${kind} and key = ${key}`
      : sql`
        insert into alarms (kind, key, league_id, due_at, set_at)
        values (${kind}, ${key}, ${unit.leagueId}, ${new Date(dueAt)}, ${new Date(unit.now)})
        on conflict (kind, key) do update set due_at = excluded.due_at, set_at = excluded.set_at, ${Lease.release}`,
  );
}

/** The statement that sets many alarms, none of which is set yet. */
export function newAlarms(unit: Unit, alarms: readonly { kind: string; key: string; dueAt: number }[]): Sql {
  const { leagueId, now } = unit;
  unit.signal(ALARM_SOON);
  return insertRows(
    'alarms',
    alarms.map(({ kind, key, dueAt }) => ({
      kind,
      key,
      leagueId,
      dueAt: new Date(dueAt),
      setAt: new Date(now),
    })),
  );
}

export async function nextAlarmAt(db: Queryable): Promise<number | null> {
  const [row] = await db.query<{ dueAt: Date }>(
    sql`select due_at from alarms where ${mayRing} order by due_at limit 1`,
  );
  return row?.dueAt.getTime() ?? null;
}

/** Calls `ring` when an alarm is due, and sleeps in between. */
export function alarmClock(
  { db, signals }: ConsumerParts,
  now: () => number,
  ring: () => Promise<void>,
): Chore {
  let sleepMs = 0;
  return {
    name: 'ring alarms',
    everyMs: () => sleepMs,
    wakeBy: (wake) => signals.on(ALARM_SOON, wake),
    async run() {
      sleepMs = OVERDUE_SLEEP_MS;
      const untilNext = ((await nextAlarmAt(db)) ?? Infinity) - now();
      if (untilNext > 0) sleepMs = Math.min(untilNext, LONGEST_SLEEP_MS);
      else await ring();
    },
  };
}

/** Claims and rings what is due, and says how many. A claim lapses, so one whose worker fails or dies is rung again. */
export async function ringAlarms<Context>(
  { db, logger }: ConsumerParts,
  context: Context,
  kinds: readonly AlarmKind<Context>[],
  now: number,
): Promise<number> {
  const lease = new Lease();
  const due = await db.query<{ kind: string; key: string; leagueId: string; dueAt: Date }>(sql`
    with due as materialized (
      select kind, key from alarms
      where due_at <= ${new Date(now)} and kind = any(${kinds.map(({ name }) => name)}::text[])
        and ${Lease.isFree('alarms')} and ${mayRing}
      order by due_at limit ${CLAIMED_AT_ONCE} for update skip locked
    )
    update alarms set ${lease.take(LEASE_MS)}
    from due where alarms.kind = due.kind and alarms.key = due.key
    returning alarms.kind, alarms.key, league_id, due_at`);

  await Promise.all(
    due.map(async ({ kind, key, leagueId, dueAt }) => {
      try {
        const answer = await kinds
          .find(({ name }) => name === kind)
          ?.ring(context, { key, leagueId, dueAt: dueAt.getTime() });
        // If ringing set the alarm again, the claim is gone and the row stays.
        const claimed = sql`kind = ${kind} and key = ${key} and ${lease.isHeld}`;
        await db.query(
          answer === 'SNOOZE'
            ? sql`update alarms set ${lease.take(SNOOZE_MS)} where ${claimed}`
            : sql`delete from alarms where ${claimed}`,
        );
      } catch (err) {
        logger.error({ err, leagueId, alarm: kind, key }, 'An alarm failed and will ring again');
      }
    }),
  );
  return due.length;
}

/** Mends the alarms that were set while the clock was ahead. One that was to ring at once does so, and others ask their kind. */
export async function rewindAlarms<Context>(
  { db, logger }: ConsumerParts,
  context: Context,
  kinds: readonly AlarmKind<Context>[],
  now: number,
): Promise<'AGAIN' | void> {
  const setAhead = sql`set_at > ${new Date(now + CLOCK_SLACK_MS)}`;
  const found = await db.query<{ kind: string; key: string; leagueId: string; dueAt: Date }>(
    sql`select kind, key, league_id, due_at from alarms where ${setAhead}`,
  );
  let mended = 0;
  for (const { kind, key, leagueId, dueAt } of found) {
    const alarm = { key, leagueId, dueAt: dueAt.getTime() };
    if ((await kinds.find(({ name }) => name === kind)?.rewind?.(context, alarm)) === 'SNOOZE') continue;
    await db.query(sql`
      update alarms set set_at = ${new Date(now)}, due_at = case when due_at <= set_at then ${new Date(now)} else due_at end
      where kind = ${kind} and key = ${key} and ${setAhead}`);
    mended++;
  }
  if (mended > 0)
    logger.warn({ alarms: mended }, 'The clock was set back, and deadlines have been put right');
  if (mended < found.length) return 'AGAIN';
}
