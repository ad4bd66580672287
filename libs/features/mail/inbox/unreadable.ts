import { type Queryable, type Sql, sql } from '@throwdown/database';
import type { Bookmark } from '@throwdown/mail-transport';
import type { Platform } from '@throwdown/runtime';
import { UNREADABLE_KEPT_MS, UNREADABLE_PATIENCE_MS } from '../limits';

function isAt({ folder, validity, uid }: Bookmark): Sql {
  return sql`(folder, validity, uid) = (${folder}, ${validity}, ${uid}::bigint)`;
}

/** How many mails have been reported, and still cannot be read. */
export const unreadableCount = sql`(select count(*) from mail_unreadable where reported)`;

/** Keeps a mail that could not be dealt with, to be tried again, and reports it once it has failed for long. */
export async function setAside(
  { db, clock, logger }: Platform,
  mail: Bookmark,
  cause: string,
): Promise<void> {
  const now = new Date(clock.now());
  const { folder, validity, uid } = mail;
  const [tries] = await db.query<{ count: number }>(sql`
    insert into mail_unreadable as u values (${folder}, ${validity}, ${uid}, ${now}, ${now})
    on conflict (folder, validity, uid) do update set tried_at = excluded.tried_at, count = u.count + 1
    returning count`);
  if (tries?.count === 1)
    logger.warn({ folder, uid, cause }, 'A mail could not be read, and will be tried again');
  const reported = await db.query(sql`
    update mail_unreadable set reported = true
    where ${isAt(mail)} and not reported and noticed_at <= ${new Date(now.getTime() - UNREADABLE_PATIENCE_MS)}
    returning 1`);
  if (reported.length > 0)
    logger.error(
      { folder, uid, cause },
      'A mail still cannot be read. Look for it in the mailbox, and delete it',
    );
}

export async function forgetUnreadable(db: Queryable, mail: Bookmark): Promise<void> {
  await db.query(sql`delete from mail_unreadable where ${isAt(mail)}`);
}

/** They are tried at each reading until they are reported, then now and again, and at last no more. */
export function unreadableToRetry(db: Queryable, now: number): Promise<Bookmark[]> {
  const kept = sql`noticed_at > ${new Date(now - UNREADABLE_KEPT_MS)}`;
  return db.query(sql`
    with expired as (delete from mail_unreadable where reported and not ${kept})
    select folder, validity, uid from mail_unreadable
    where not reported or (${kept} and tried_at not between ${new Date(now - UNREADABLE_PATIENCE_MS + 1)} and ${new Date(now)})
    order by noticed_at, uid`);
}

/** A condition: a mail that cannot be read has come since this round was first mailed, so it may hold a throw. */
export function mayHoldUnreadThrow(matchId: string, round: number): Sql {
  return sql`exists (
    select from mail_unreadable
    where noticed_at >= (select min(created_at) from mail_tokens where match_id = ${matchId} and round = ${round}))`;
}
