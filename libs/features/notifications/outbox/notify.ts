import type { Reactor } from '@throwdown/consumers';
import { join, json, type Queryable, sql } from '@throwdown/database';
import type { RecordedEvent, Unit } from '@throwdown/event-log';
import type { DomainEvent } from '@throwdown/kernel';
import { findLeague, leagueOrganizers } from '@throwdown/leagues';
import type { Platform } from '@throwdown/runtime';
import { DEFAULT_LIFE_MS } from '../limits';
import type { NewNotice } from '../notice';
import { joinPerson } from '../people/people';
import { channels } from './channel';
import { reminderTime } from './timing';

/** Signalled when a channel's loop should look at the outbox again. */
export const OUTBOX_TOPIC = 'outbox/due';
/** How the names of the reactors that plan notices begin. */
export const PLANNER_PREFIX = 'notify-';

/** Part of a row's id, so that a key is free again once its person has been to the board. */
const LAST_LOOK = sql`case when n.again_after_look then (
  select extract(epoch from max(until)) from presences where player_id = person.player_id and match_id = n.match_id) end`;

/** A reminder that was queued for someone who keeps quiet hours. */
interface QuietReminder {
  readonly channel: string;
  readonly id: string;
  readonly leagueId: string;
  readonly dueAt: Date;
  readonly deadline: Date;
  readonly timeZone: string | null;
  readonly quietFrom: string;
  readonly quietUntil: string;
}

function recordOf(notice: NewNotice, index: number, now: number): object {
  const { kind, key, detail, leagueId, matchId = null, to, deadline = null, dueAt = now } = notice;
  return {
    index,
    kind,
    key,
    again_after_look: notice.againAfterLook ?? false,
    detail,
    league_id: leagueId,
    match_id: matchId,
    thread: notice.thread ?? matchId ?? key,
    organizers: to.organizers ?? false,
    with_account: to.withAccount,
    channels: notice.channels,
    urgent: notice.urgent ?? false,
    may_go_early: deadline !== null && notice.mayGoEarly === true,
    deadline: deadline === null ? null : new Date(deadline),
    due_at: new Date(dueAt),
    expires_at: new Date(notice.expiresAt ?? dueAt + DEFAULT_LIFE_MS),
  };
}

async function moveBeforeQuiet(
  db: Queryable,
  reminders: readonly QuietReminder[],
  now: number,
): Promise<void> {
  const zones = new Map<string, string>();
  const moved: { channel: string; id: string; at: Date }[] = [];
  for (const { channel, id, leagueId, dueAt, deadline, timeZone, quietFrom, quietUntil } of reminders) {
    if (!zones.has(leagueId)) zones.set(leagueId, (await findLeague(db, leagueId))?.timeZone ?? 'UTC');
    const day = { quietFrom, quietUntil, digestAt: null, zone: timeZone ?? zones.get(leagueId) ?? 'UTC' };
    const at = reminderTime(day, dueAt.getTime(), deadline.getTime(), now);
    if (at < dueAt.getTime()) moved.push({ channel, id, at: new Date(at) });
  }
  if (moved.length === 0) return;
  await db.query(sql`
    update notification_outbox o set news_at = at, due_at = at
    from jsonb_to_recordset(${json(moved)}) as moved (channel text, id text, at timestamptz)
    where (o.channel, o.id) = (moved.channel, moved.id)`);
}

/**
 * Queues notices for each channel that reaches each of their people, in one statement however many they are.
 * Given a unit, they are queued if and only if it commits.
 */
export async function notify(
  platform: Platform,
  db: Unit | Queryable,
  notices: readonly NewNotice[],
): Promise<void> {
  if (notices.length === 0) return;
  const now = platform.clock.now();
  const named = notices.flatMap(({ to: { playerIds = [], accountIds = [] } }, index) => [
    ...playerIds.map((id) => [index, id, null]),
    ...accountIds.map((id) => [index, null, id]),
  ]);
  const person = { accountId: sql`person.account_id`, address: sql`person.address` };
  const reached = channels
    .listeners(platform)
    .filter((channel) => channel.isOn?.(platform) ?? true)
    .map((channel) => sql`select ${channel.name}::text as name where ${channel.reaches(person)}`);

  const reminders = await db.query<QuietReminder>(sql`
    with planned as materialized (
      select * from jsonb_to_recordset(${json(notices.map((notice, index) => recordOf(notice, index, now)))}) as n (
        index int, kind text, key text, detail jsonb, league_id text, match_id text, thread text, organizers boolean,
        with_account boolean, channels text[], urgent boolean, may_go_early boolean, deadline timestamptz,
        due_at timestamptz, expires_at timestamptz, again_after_look boolean)
    ), ref as (
      select (value->>0)::int as index, value->>1 as player_id, value->>2 as account_id
      from jsonb_array_elements(${json(named)})
      union all
      select index, null, o.account_id from planned join ${leagueOrganizers} o using (league_id) where planned.organizers
    ), queued as (
      insert into notification_outbox (channel, id, kind, detail, league_id, match_id, thread, player_id, account_id,
        owner, urgent, may_go_early, deadline, news_at, due_at, expires_at)
      select channel.name, concat_ws(' ', n.key, coalesce(ref.player_id, ref.account_id), ${LAST_LOOK}), n.kind,
        n.detail, n.league_id, n.match_id, n.thread, ref.player_id, ref.account_id, person.owner, n.urgent,
        n.may_go_early, n.deadline, n.due_at, n.due_at, n.expires_at
      from ref join planned n using (index) ${joinPerson}
      cross join lateral (${join(reached, ' union all ')}) channel
      where (n.channels is null or channel.name = any(n.channels))
        and (n.with_account is null or n.with_account = (person.account_id is not null))
      order by n.index
      on conflict do nothing
      returning channel, id, league_id, owner, may_go_early, due_at, deadline
    )
    select channel, id, league_id, due_at, deadline, time_zone, quiet_from, quiet_until
    from queued join notification_preferences using (owner) where may_go_early and quiet_from is not null`);
  await moveBeforeQuiet(db, reminders, now);
  if ('signal' in db) db.signal(OUTBOX_TOPIC);
  else platform.signals.send(OUTBOX_TOPIC);
}

/** A reactor that only plans notices and queues them. After a restore it starts at the head, and so repeats nothing. */
export function noticeReactor<Event extends DomainEvent>(
  name: string,
  handles: readonly Event['type'][],
  plan: (
    platform: Platform,
    events: readonly RecordedEvent<Event>[],
    leagueId: string,
  ) => Promise<readonly NewNotice[]>,
): Reactor<Platform, Event> {
  return {
    name: PLANNER_PREFIX + name,
    handles,
    react: async (platform, events, leagueId) =>
      notify(platform, platform.db, await plan(platform, events, leagueId)),
  };
}
