import { type Queryable, sql } from '@throwdown/database';
import type { MailFailure } from '@throwdown/mail-transport';
import type { Platform } from '@throwdown/runtime';
import { LOGIN_REST_MS } from './limits';

type ServerName = 'SMTP' | 'IMAP';

const tried = { SMTP: new WeakSet<Platform>(), IMAP: new WeakSet<Platform>() };

/**
 * False for some minutes after a login was refused, whichever process made it. A process that has just started may
 * have been given a new password, so its first try does not wait.
 */
export async function mayLogIn(platform: Platform, name: ServerName): Promise<boolean> {
  const { db, clock } = platform;
  const isFirst = !tried[name].has(platform);
  tried[name].add(platform);
  const [now, rested] = [new Date(clock.now()), new Date(clock.now() - LOGIN_REST_MS)];
  const refused = sql`name = ${name} and failure_kind = 'LOGIN'`;
  const waiting = await db.query(sql`
    with turn as (
      update mail_servers set login_tried_at = ${now}
      where ${refused} and (${isFirst} or login_tried_at not between ${rested} and ${now}) returning 1
    )
    select from mail_servers where ${refused} and not exists (select from turn)`);
  return waiting.length === 0;
}

/** Keeps a server's state for organizers, and logs a failure when it starts or changes, however long it lasts. */
export async function noteServer(
  { db, clock, logger }: Platform,
  name: ServerName,
  failure: MailFailure | null,
  { exceptRefusal = false } = {},
): Promise<void> {
  const now = new Date(clock.now());
  const changed = await db.query(sql`
    update mail_servers set failure = ${failure?.message}, failure_kind = ${failure?.kind}, login_tried_at = ${now},
      failing_since = ${failure ? sql`coalesce(failing_since, ${now})` : null}
    where name = ${name} and failure is distinct from ${failure?.message}::text
      and not (${exceptRefusal} and failure_kind is not distinct from 'REFUSAL') returning 1`);
  if (changed.length === 0) return;
  if (failure === null) logger.info({ server: name }, 'A mail server works again');
  else
    logger.warn(
      { server: name, failure: failure.message },
      'A mail server cannot be used, and will be tried again',
    );
}

export function failingServers(db: Queryable): Promise<{ name: 'SMTP' | 'IMAP'; failure: string }[]> {
  return db.query(sql`select name, failure from mail_servers where failure is not null order by name`);
}
