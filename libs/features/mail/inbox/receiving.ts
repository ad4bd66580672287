import { setImmediate as breathe } from 'node:timers/promises';
import type { Chore } from '@throwdown/consumers';
import { json, Lease, sql } from '@throwdown/database';
import { DAY, MINUTE } from '@throwdown/kernel';
import { type Arrival, type Bookmark, describeFailure, Mailbox } from '@throwdown/mail-transport';
import { MAX_MAIL_BYTES, readHeaders, readReply } from '@throwdown/replies';
import { digest, type Platform } from '@throwdown/runtime';
import { takeReply } from './replies';
import { noteServer } from '../servers';

const HEADER_BYTES = 64 * 1024;
const LEASE_MS = MINUTE;

interface Reading {
  readonly platform: Platform;
  readonly lease: Lease;
  readonly bookmarks: Map<string, Bookmark>;
}

async function take(platform: Platform, mailbox: Mailbox, arrival: Arrival): Promise<boolean> {
  const { folder, validity, uid, size, arrivedAt } = arrival;
  const tooLarge = size > MAX_MAIL_BYTES;
  const source = await mailbox.download(arrival, tooLarge ? HEADER_BYTES : MAX_MAIL_BYTES);
  if (!source) return true;
  const reply = await (tooLarge ? readHeaders(source) : readReply(source));
  const id = digest(JSON.stringify([folder, validity, uid, arrivedAt]));
  const outcome = await takeReply(platform, { ...reply, id, arrivedAt, tooLarge });
  // A reply shows its sealed throw to anyone who opens the mailbox.
  if (outcome === 'TAKEN') await mailbox.remove(arrival);
  return outcome !== 'NOT_YET';
}

/** Saves how far the reading has come, and renews its lease. */
async function keepPlace({ platform, lease, bookmarks }: Reading): Promise<void> {
  const kept = await platform.db.query(sql`
    update mail_servers set bookmarks = ${json([...bookmarks.values()])}, ${lease.take(LEASE_MS)}
    where name = 'IMAP' and ${lease.isHeld} returning 1`);
  if (kept.length === 0) throw new Error('Another process has taken the mailbox over.');
}

async function drain(reading: Reading, imapUrl: string, since: Date): Promise<void> {
  const { platform, bookmarks } = reading;
  await keepPlace(reading);
  const mailbox = await Mailbox.open(imapUrl);
  try {
    const unfinished = new Set<string>();
    for (const arrival of await mailbox.arrivals([...bookmarks.values()], since)) {
      const { folder, validity, uid } = arrival;
      if (!(await take(platform, mailbox, arrival))) unfinished.add(folder);
      if (!unfinished.has(folder)) bookmarks.set(folder, { folder, validity, uid });
      await keepPlace(reading);
      await breathe();
    }
  } finally {
    await mailbox.close();
  }
}

/** Deals with all that the mailbox holds, and records whether it could. False if it is not due, or another process is at it. */
export async function readMailbox(platform: Platform, when: 'NOW' | 'IF_DUE'): Promise<boolean> {
  const { db, clock, settings, logger } = platform;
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
  const attempt = (): Promise<void> => drain({ platform, lease, bookmarks }, IMAP_URL, since);
  // One dropped connection should not move a deadline.
  const failure = await attempt()
    .catch((error: unknown) => {
      logger.debug({ cause: describeFailure(error) }, 'Reading the mailbox failed and is being tried again');
      return attempt();
    })
    .then(() => null, describeFailure);
  await noteServer(platform, 'IMAP', failure);
  await db.query(sql`
    update mail_servers set ${Lease.release},
      ${failure === null ? sql`read_at` : sql`failed_at`} = ${beganAt}
    where name = 'IMAP' and ${lease.isHeld}`);
  return true;
}

export function receivingChore(platform: Platform): Chore {
  return { name: 'read the mailbox', everyMs: 2000, run: () => readMailbox(platform, 'IF_DUE') };
}
