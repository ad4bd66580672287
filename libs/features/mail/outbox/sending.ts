import { setImmediate as breathe } from 'node:timers/promises';
import type { Chore } from '@throwdown/consumers';
import { describeFailure, Outlet, senderOf } from '@throwdown/mail-transport';
import type { Platform } from '@throwdown/runtime';
import { nextAllowanceAt, spendAllowance } from '../recipients/allowance';
import { compose, type Item } from '../templates/compose';
import { Desk } from '../templates/context';
import { FIRST_RETRY_MS, GIVE_UP_MS, LONGEST_RETRY_MS } from '../limits';
import type { Notice } from './notices';
import { anyDue, claimNotices, drop, holdUntil, retryLater, settle } from './queue';
import { findReaders, noteContact, type Reader } from '../recipients/recipients';
import { noteServer } from '../servers';
import { TokenMint } from '../recipients/tokens';

/** A run ends after this long, so that the worker can stop. */
const RUN_MS = 5000;
const RETRY_SERVER_MS = 5000;
/** As many as the doubling waits and then the longest one fit into the time after which a mail is given up. */
const MAX_ATTEMPTS = Math.ceil(Math.log2(LONGEST_RETRY_MS / FIRST_RETRY_MS) + GIVE_UP_MS / LONGEST_RETRY_MS);

/** An invitation was counted when it was asked for, and a reset has a limit of its own. */
function needsAllowance({ kind, attempts }: Notice, reader: Reader): boolean {
  return reader.playerId !== null && !reader.accepted && kind !== 'INVITATION' && attempts === 0;
}

/** A notice that was meant for one address does not follow its player to another. */
function isFor(notice: Notice, reader: Reader, bundled: boolean): boolean {
  if (bundled && notice.bundle !== reader.owner) return false;
  return !('addressHash' in notice.detail) || notice.detail.addressHash === reader.addressHash;
}

async function sendOne(
  outlet: Outlet,
  desk: Desk,
  notices: readonly Notice[],
  readers: ReadonlyMap<Notice, Reader | null>,
): Promise<void> {
  const { db, clock, settings, logger } = desk.platform;
  const now = clock.now();
  const mint = new TokenMint(now);
  const [first, ...more] = notices.flatMap((notice): Item[] => {
    const reader = readers.get(notice);
    return reader && isFor(notice, reader, notices.length > 1) ? [[{ desk, reader, mint }, notice]] : [];
  });
  const mail = first && (await compose([first, ...more]));
  if (!first || !mail) return drop(db, notices, now);

  const [{ reader }, notice] = first;
  const mails = needsAllowance(notice, reader) ? 1 : 0;
  if (!(await spendAllowance(db, settings, { accountId: reader.sponsorId, mails, now }))) {
    return holdUntil(db, notices, nextAllowanceAt(now));
  }
  await mint.save(db);
  const sent = await outlet.send(mail);
  if (sent.ok) return settle(db, notices, 'SENT');

  logger.warn({ notice: notice.id, cause: sent.cause }, 'The outgoing server did not take a mail');
  if (sent.final) await noteContact(db, reader, 'BOUNCED');
  return sent.final || notice.attempts >= MAX_ATTEMPTS
    ? settle(db, notices, 'FAILED')
    : retryLater(db, notices, now);
}

async function sendBatch(platform: Platform, outlet: Outlet, groups: readonly Notice[][]): Promise<void> {
  const { db, clock, logger } = platform;
  const notices = groups.flat();
  const found = await findReaders(db, notices);
  const readers = new Map(notices.map((notice, index) => [notice, found[index] ?? null]));
  const desk = new Desk(platform);
  await Promise.all(
    groups.map((group) =>
      sendOne(outlet, desk, group, readers).catch((err: unknown) => {
        logger.error({ err, notice: group[0]?.id }, 'A mail could not be written, and will be tried again');
        return retryLater(db, group, clock.now());
      }),
    ),
  );
}

/** Sends what is due for a few seconds. False if the server cannot be reached, which leaves the queue as it is. */
export async function sendDueMail(platform: Platform): Promise<boolean> {
  const { db, clock, settings } = platform;
  if (!settings.SMTP_URL || !settings.MAIL_FROM || !(await anyDue(db, clock.now()))) return true;
  const outlet = new Outlet(settings.SMTP_URL, senderOf(settings.MAIL_FROM));
  try {
    const failure = await outlet.check().then(() => null, describeFailure);
    await noteServer(platform, 'SMTP', failure);
    if (failure !== null) return false;
    for (const end = performance.now() + RUN_MS; performance.now() < end; await breathe()) {
      const groups = await claimNotices(db, clock.now());
      if (groups.length === 0) break;
      await sendBatch(platform, outlet, groups);
    }
    return true;
  } finally {
    outlet.close();
  }
}

export function sendingChore(platform: Platform): Chore {
  let restUntil = 0;
  return {
    name: 'send mail',
    everyMs: 500,
    async run() {
      if (performance.now() < restUntil || (await sendDueMail(platform))) return;
      restUntil = performance.now() + RETRY_SERVER_MS;
    },
  };
}
