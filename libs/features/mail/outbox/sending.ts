import { setImmediate as breathe } from 'node:timers/promises';
import type { Chore } from '@throwdown/consumers';
import { describeFailure, SmtpTransport, senderOf } from '@throwdown/mail-transport';
import type { Platform } from '@throwdown/runtime';
import { nextAllowanceAt, spendAllowance } from '../recipients/allowance';
import { compose, type Item } from '../templates/compose';
import { Loader } from '../templates/context';
import { FIRST_RETRY_MS, GIVE_UP_MS, LONGEST_RETRY_MS } from '../limits';
import type { Notice } from './notices';
import { anyDue, claimNotices, drop, holdUntil, retryLater, settle } from './queue';
import { findRecipients, noteContact, type Recipient } from '../recipients/recipients';
import { noteServer } from '../servers';
import { TokenIssuer } from '../recipients/tokens';

/** A run ends after this long, so that the worker can stop. */
const RUN_MS = 5000;
const RETRY_SERVER_MS = 5000;
/** As many as the doubling waits and then the longest one fit into the time after which a mail is given up. */
const MAX_ATTEMPTS = Math.ceil(Math.log2(LONGEST_RETRY_MS / FIRST_RETRY_MS) + GIVE_UP_MS / LONGEST_RETRY_MS);

/** An invitation was counted when it was asked for, and a reset has a limit of its own. */
function needsAllowance({ kind, attempts }: Notice, recipient: Recipient): boolean {
  return recipient.playerId !== null && !recipient.accepted && kind !== 'INVITATION' && attempts === 0;
}

/** A notice that was meant for one address does not follow its player to another. */
function isFor(notice: Notice, recipient: Recipient, bundled: boolean): boolean {
  if (bundled && notice.bundle !== recipient.owner) return false;
  return !('addressHash' in notice.detail) || notice.detail.addressHash === recipient.addressHash;
}

async function sendOne(
  smtp: SmtpTransport,
  loader: Loader,
  notices: readonly Notice[],
  recipients: ReadonlyMap<Notice, Recipient | null>,
): Promise<void> {
  const { db, clock, settings, logger } = loader.platform;
  const now = clock.now();
  const tokens = new TokenIssuer(now);
  const [first, ...more] = notices.flatMap((notice): Item[] => {
    const recipient = recipients.get(notice);
    return recipient && isFor(notice, recipient, notices.length > 1)
      ? [[{ loader, recipient, tokens }, notice]]
      : [];
  });
  const mail = first && (await compose([first, ...more]));
  if (!first || !mail) return drop(db, notices, now);

  const [{ recipient }, notice] = first;
  const mails = needsAllowance(notice, recipient) ? 1 : 0;
  if (!(await spendAllowance(db, settings, { accountId: recipient.sponsorId, mails, now }))) {
    return holdUntil(db, notices, nextAllowanceAt(now));
  }
  await tokens.save(db);
  const sent = await smtp.send(mail);
  if (sent.ok) return settle(db, notices, 'SENT');

  logger.warn({ notice: notice.id, cause: sent.cause }, 'The outgoing server did not take a mail');
  if (sent.final) await noteContact(db, recipient, 'BOUNCED');
  return sent.final || notice.attempts >= MAX_ATTEMPTS
    ? settle(db, notices, 'FAILED')
    : retryLater(db, notices, now);
}

async function sendBatch(
  platform: Platform,
  smtp: SmtpTransport,
  groups: readonly Notice[][],
): Promise<void> {
  const { db, clock, logger } = platform;
  const notices = groups.flat();
  const found = await findRecipients(db, notices);
  const recipients = new Map(notices.map((notice, index) => [notice, found[index] ?? null]));
  const loader = new Loader(platform);
  await Promise.all(
    groups.map((group) =>
      sendOne(smtp, loader, group, recipients).catch((err: unknown) => {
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
  const smtp = new SmtpTransport(settings.SMTP_URL, senderOf(settings.MAIL_FROM));
  try {
    const failure = await smtp.check().then(() => null, describeFailure);
    await noteServer(platform, 'SMTP', failure);
    if (failure !== null) return false;
    for (const end = performance.now() + RUN_MS; performance.now() < end; await breathe()) {
      const groups = await claimNotices(db, clock.now());
      if (groups.length === 0) break;
      await sendBatch(platform, smtp, groups);
    }
    return true;
  } finally {
    smtp.close();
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
