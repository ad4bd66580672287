import { sql } from '@throwdown/database';
import type { Platform } from '@throwdown/runtime';

/** Keeps a server's state for organizers, and logs the start of a failure: one line, however long it lasts. */
export async function noteServer(
  { db, clock, logger }: Platform,
  name: 'SMTP' | 'IMAP',
  failure: string | null,
): Promise<void> {
  const since = failure === null ? null : new Date(clock.now());
  const changed = await db.query(sql`
    update mail_servers set failure = ${failure}, failing_since = ${since}
    where name = ${name} and (failure is null) <> ${failure === null} returning 1`);
  if (changed.length === 0) return;
  if (failure === null) logger.info({ server: name }, 'A mail server works again');
  else logger.warn({ server: name, failure }, 'A mail server cannot be used, and will be tried again');
}
