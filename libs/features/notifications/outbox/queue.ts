import { type Database, json, Lease, type Queryable, type Sql, sql } from '@throwdown/database';
import { MINUTE } from '@throwdown/kernel';
import { FIRST_RETRY_MS, GIVE_UP_MS, LONGEST_RETRY_MS, REMINDER_HORIZON_MS } from '../limits';
import type { Notice } from '../notice';

const LEASE_MS = 5 * MINUTE;
/** As many as the doubling waits and then the longest one fit into the time after which a notice is given up. */
const MAX_ATTEMPTS = Math.ceil(Math.log2(LONGEST_RETRY_MS / FIRST_RETRY_MS) + GIVE_UP_MS / LONGEST_RETRY_MS);

/** A notice that has been claimed for one channel. */
export interface Row extends Notice {
  readonly sequence: number;
  readonly mayGoEarly: boolean;
  readonly deadline: Date | null;
  readonly newsAt: Date;
  readonly dueAt: Date;
  readonly expiresAt: Date;
  readonly attempts: number;
  readonly heldBy: 'PERSON' | 'CHANNEL' | null;
  readonly claim: string;
}

/** What becomes of a claimed row. */
export interface Change extends Pick<Row, 'id' | 'claim' | 'attempts' | 'heldBy' | 'dueAt'> {
  readonly state: 'QUEUED' | 'SENT' | 'DROPPED' | 'FAILED';
}

function unclaimed(channel: string): Sql {
  return sql`channel = ${channel} and state = 'QUEUED' and ${Lease.isFree('notification_outbox')}`;
}

export async function nextDueAt(db: Queryable, channel: string): Promise<number> {
  const first = (urgent: boolean): Sql => sql`(
    select due_at from notification_outbox where ${unclaimed(channel)} and urgent = ${urgent} order by due_at limit 1)`;
  const [row] = await db.query<{ at: Date | null }>(sql`select least(${first(true)}, ${first(false)}) as at`);
  return row?.at?.getTime() ?? Infinity;
}

/** Claims what is due, urgent rows first. With `gather`, all that could share a delivery with those comes too. */
export async function claim(
  db: Database,
  channel: string,
  { now, limit, gather }: { now: number; limit: number; gather: boolean },
): Promise<Row[]> {
  const due = (urgent: boolean): Sql => sql`(
    select id, owner, may_go_early from notification_outbox
    where ${unclaimed(channel)} and urgent = ${urgent} and due_at <= ${new Date(now)}
    order by due_at limit ${limit}::int)`;
  const rows = await db.transaction(async (tx) => {
    // Workers claim in turn, or two could each take a part of one person's digest.
    await tx.send(sql`select pg_advisory_xact_lock(hashtext(current_schema() || ' outbox ' || ${channel}))`);
    return tx.query<Row>(sql`
      with due as materialized (select * from (${due(true)} union all ${due(false)}) either limit ${limit}::int)
      update notification_outbox set ${new Lease().take(LEASE_MS)}
      where channel = ${channel} and id = any(array(
        select id from due
        union all
        select theirs.id from (select owner, bool_or(may_go_early) as reminded from due where ${gather} group by 1) person,
        lateral (select * from notification_outbox where state = 'QUEUED' and owner = person.owner offset 0) theirs
        where theirs.channel = ${channel} and ${Lease.isFree('theirs')}
          and (theirs.due_at <= ${new Date(now)}
            or reminded and theirs.may_go_early and theirs.deadline <= ${new Date(now + REMINDER_HORIZON_MS)})
      ))
      returning *`);
  });
  return rows.sort((a, b) => a.newsAt.getTime() - b.newsAt.getTime() || a.sequence - b.sequence);
}

function changeOf({ id, claim, attempts, heldBy, dueAt }: Row, to: Partial<Change>): Change {
  return { id, claim, attempts, heldBy, dueAt, state: 'QUEUED', ...to };
}

export const settled = (row: Row, state: Change['state']): Change => changeOf(row, { state, heldBy: null });

export const released = (row: Row): Change => changeOf(row, {});

export const held = (row: Row, heldBy: Row['heldBy'], until: number): Change =>
  changeOf(row, { heldBy, dueAt: new Date(until) });

/** The wait after a failure that followed this many others. It doubles, and is null when it is time to give up. */
export function backOffMs(failures: number): number | null {
  return failures >= MAX_ATTEMPTS ? null : Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS);
}

/** Tries close up before a deadline, so that a server that is back in time is used in time. */
export function retried(row: Row, now: number): Change {
  const usual = backOffMs(row.attempts);
  if (usual === null) return settled(row, 'FAILED');
  const left = (row.deadline?.getTime() ?? Infinity) - now;
  const wait = left > 0 ? Math.min(usual, Math.max(FIRST_RETRY_MS, left / 4)) : usual;
  return changeOf(row, {
    attempts: row.attempts + (wait < usual ? 0 : 1),
    dueAt: new Date(now + wait),
    heldBy: row.heldBy === 'PERSON' ? 'PERSON' : null,
  });
}

/** What was sent stays sent, whoever holds it by now. Anything else is for the holder of the lease to say. */
export async function saveChanges(db: Queryable, channel: string, changes: readonly Change[]): Promise<void> {
  if (changes.length === 0) return;
  await db.query(sql`
    update notification_outbox o
    set state = c.state, attempts = c.attempts, held_by = c."heldBy", due_at = c."dueAt", ${Lease.release},
      detail = case when c.state = 'QUEUED' then o.detail else '{}' end,
      owner = case when c.state = 'QUEUED' then o.owner else '' end
    from jsonb_to_recordset(${json(changes)})
      as c (id text, claim uuid, state text, attempts int, "heldBy" text, "dueAt" timestamptz)
    where o.channel = ${channel} and o.id = any(${changes.map(({ id }) => id)}::text[]) and o.id = c.id
      and (o.claim = c.claim or c.state = 'SENT')`);
}
