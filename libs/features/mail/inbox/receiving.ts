import { setImmediate as breathe } from 'node:timers/promises';
import type { Chore } from '@throwdown/consumers';
import { json, Lease, sql } from '@throwdown/database';
import { DAY, MINUTE } from '@throwdown/kernel';
import { type Bookmark, diagnoseMail, Mailbox, type MailFailure } from '@throwdown/mail-transport';
import { MAX_MAIL_BYTES, readHeaders, readReply } from '@throwdown/replies';
import { digest, type Platform } from '@throwdown/runtime';
import { takeReply } from './replies';
import { mayLogIn, noteServer } from '../servers';
import { forgetUnreadable, setAside, unreadableToRetry } from './unreadable';

const LEASE_MS = MINUTE;

interface Reading {
  readonly platform: Platform;
  readonly imapUrl: string;
  readonly lease: Lease;
  readonly bookmarks: Map<string, Bookmark>;
}

class Unhandled extends Error {
  override readonly message = 'It was fetched, but could not be acted on.';
}

/** False if it cannot be judged yet. */
async function take(platform: Platform, mailbox: Mailbox, mail: Bookmark): Promise<boolean> {
  const fetched = await mailbox.fetch(mail, MAX_MAIL_BYTES);
  if (!fetched) return true;
  const { source, tooLarge, arrivedAt } = fetched;
  const reply = await (tooLarge ? readHeaders(source) : readReply(source));
  const id = digest(JSON.stringify([mail.folder, mail.validity, mail.uid, arrivedAt]));
  const outcome = await takeReply(platform, { ...reply, id, arrivedAt, tooLarge }).catch((err: unknown) => {
    platform.logger.error({ err, uid: mail.uid }, 'A reply could not be acted on');
    throw new Unhandled();
  });
  // A reply shows its sealed throw to anyone who opens the mailbox.
  if (outcome === 'TAKEN') await mailbox.remove(mail);
  return outcome !== 'NOT_YET';
}

/** No one mail may keep the others from being read. It throws only if the server or the database is lost. */
async function takeOrSetAside(
  reading: Reading,
  mailbox: Mailbox,
  mail: Bookmark,
): Promise<'DONE' | 'NOT_YET' | 'SET_ASIDE'> {
  const { platform, imapUrl } = reading;
  await breathe();
  await mailbox.reconnectIfLost();
  try {
    return (await take(platform, mailbox, mail)) ? 'DONE' : 'NOT_YET';
  } catch (error) {
    await setAside(
      platform,
      mail,
      error instanceof Unhandled ? error.message : diagnoseMail(error, imapUrl).message,
    );
    return 'SET_ASIDE';
  }
}

/** Saves how far the reading has come, and renews its lease. */
async function keepPlace({ platform, lease, bookmarks }: Reading): Promise<void> {
  const kept = await platform.db.query(sql`
    update mail_servers set bookmarks = ${json([...bookmarks.values()])}, ${lease.take(LEASE_MS)}
    where name = 'IMAP' and ${lease.isHeld} returning 1`);
  if (kept.length === 0) throw new Error('Another process has taken the mailbox over.');
}

async function drain(reading: Reading, since: Date): Promise<void> {
  const { platform, bookmarks } = reading;
  await keepPlace(reading);
  const mailbox = await Mailbox.open(reading.imapUrl);
  try {
    const unfinished = new Set<string>();
    for (const mail of await mailbox.arrivals([...bookmarks.values()], since)) {
      if ((await takeOrSetAside(reading, mailbox, mail)) === 'NOT_YET') unfinished.add(mail.folder);
      if (!unfinished.has(mail.folder)) bookmarks.set(mail.folder, mail);
      await keepPlace(reading);
    }
    // These include what has just been set aside, so one dropped connection leaves nothing unread.
    for (const mail of await unreadableToRetry(platform.db, platform.clock.now())) {
      if ((await takeOrSetAside(reading, mailbox, mail)) === 'DONE')
        await forgetUnreadable(platform.db, mail);
      await keepPlace(reading);
    }
  } finally {
    await mailbox.close();
  }
}

/** Whether the mailbox could be read. */
async function tryToDrain(reading: Reading, since: Date): Promise<boolean> {
  const { platform, imapUrl } = reading;
  if (!(await mayLogIn(platform, 'IMAP'))) return false;
  const attempt = (): Promise<MailFailure | null> =>
    drain(reading, since).then(
      () => null,
      (error: unknown) => diagnoseMail(error, imapUrl),
    );
  let failure = await attempt();
  // One dropped connection should not move a deadline.
  if (failure && failure.kind !== 'LOGIN') {
    if (failure.kind === 'SILENCE') await noteServer(platform, 'IMAP', failure);
    else
      platform.logger.debug(
        { cause: failure.message },
        'Reading the mailbox failed and is being tried again',
      );
    failure = await attempt();
  }
  await noteServer(platform, 'IMAP', failure);
  return failure === null;
}

/** Deals with all that the mailbox holds, and records whether it could. False if it is not due, or another process is at it. */
export async function readMailbox(platform: Platform, when: 'NOW' | 'IF_DUE'): Promise<boolean> {
  const { db, clock, settings } = platform;
  const { IMAP_URL } = settings;
  if (!IMAP_URL) return true;
  const lease = new Lease();
  const [claimed] = await db.query<{ bookmarks: Bookmark[]; firstAskedAt: Date | null }>(sql`
    update mail_servers set ${lease.take(LEASE_MS)}, next_reading = now() + interval '10 seconds'
    where name = 'IMAP' and ${Lease.isFree('mail_servers')} and (${when === 'NOW'} or next_reading <= now())
    returning bookmarks, (select min(created_at) from mail_tokens where purpose = 'REPLY') as first_asked_at`);
  if (!claimed) return false;

  const beganAt = new Date(clock.now());
  const bookmarks = new Map(claimed.bookmarks.map((mark) => [mark.folder, mark]));
  // What came before our first mail cannot answer it. IMAP searches by the day, in the server's own zone.
  const since = new Date((claimed.firstAskedAt ?? beganAt).getTime() - 2 * DAY);
  const read = await tryToDrain({ platform, imapUrl: IMAP_URL, lease, bookmarks }, since);
  await db.query(sql`
    update mail_servers set ${Lease.release},
      ${read ? sql`read_at` : sql`failed_at`} = ${beganAt}
    where name = 'IMAP' and ${lease.isHeld}`);
  return true;
}

export function receivingChore(platform: Platform): Chore {
  return { name: 'read the mailbox', everyMs: 2000, run: () => readMailbox(platform, 'IF_DUE') };
}
