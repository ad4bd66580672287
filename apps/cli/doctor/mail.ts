import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { DAY } from '@throwdown/kernel';
import { type Bookmark, diagnoseMail, Mailbox, senderOf, SmtpTransport } from '@throwdown/mail-transport';
import type { Settings } from '@throwdown/settings';
import { fail, type Finding, fine, off, together, warn } from './finding';

const LOOK_EVERY_MS = 1000;
/** Of a larger mail, only the start is fetched. */
const MAX_BYTES = 64 * 1024;
const TEXT = 'This mail was sent by "throwdown doctor", to check that mail works. It can be deleted.';

/** Sends a mail to the site's own address. It has no reply token, so a live site leaves it alone. */
async function send(
  smtpUrl: string,
  mailFrom: string,
  { PUBLIC_URL }: Settings,
  id: string,
): Promise<Finding> {
  const sender = senderOf(mailFrom);
  const smtp = new SmtpTransport(smtpUrl, sender, PUBLIC_URL);
  const content = { subject: `Throwdown mail check ${id}`, text: TEXT, html: '' };
  const sent = await smtp.send({ ...content, to: sender, id, isAnswer: false, unsubscribeUrl: null });
  smtp.close();
  if (sent.ok) return fine(`A mail to ${sender.address} was sent.`);
  if (sent.failure) return fail(`SMTP_URL: ${sent.failure.message}`);
  const refused = `The server takes no mail for ${sender.address}. ${sent.cause}`;
  if (!sent.final) return warn(`${refused} Try again later, and check that its mailbox is not full.`);
  return warn(`${refused} Replies are lost: set MAIL_FROM to an address that exists.`);
}

/** Looks at what comes after `seen`, until the mail with this id is found, and deletes that. */
async function readBack(
  mailbox: Mailbox,
  seen: Map<string, Bookmark>,
  { id, since, waitMs }: { id: string; since: Date; waitMs: number },
): Promise<Bookmark | null> {
  for (const end = performance.now() + waitMs; ; await sleep(LOOK_EVERY_MS)) {
    await mailbox.reconnectIfLost();
    for (const mail of await mailbox.arrivals([...seen.values()], since)) {
      seen.set(mail.folder, mail);
      // A live site may take a player's reply from under us.
      const source = (await mailbox.fetch(mail, MAX_BYTES).catch(() => null))?.source.toString('latin1');
      // A bounce quotes our mail, but under a subject of its own.
      if (
        !source?.split(/\r?\n\r?\n/, 1)[0]?.match(new RegExp(`^Subject: Throwdown mail check\\s+${id}`, 'im'))
      )
        continue;
      await mailbox.remove(mail);
      return mail;
    }
    if (performance.now() >= end) return null;
  }
}

/** It signs in to each server once, so a wrong password brings no ban. */
export async function checkMail(settings: Settings, waitMs: number): Promise<Finding> {
  const { SMTP_URL, IMAP_URL, MAIL_FROM } = settings;
  if (!SMTP_URL || !MAIL_FROM)
    return off('SMTP_URL is not set, so invitations and resets are links to copy.');
  const id = randomUUID();
  const sending = (): Promise<Finding> => send(SMTP_URL, MAIL_FROM, settings, id);
  if (!IMAP_URL)
    return together([
      await sending(),
      fine('IMAP_URL is not set, so it was not read back, and nobody can throw by reply.'),
    ]);

  const unreadable = (error: unknown): Finding => fail(`IMAP_URL: ${diagnoseMail(error, IMAP_URL).message}`);
  let mailbox: Mailbox;
  try {
    mailbox = await Mailbox.open(IMAP_URL);
  } catch (error) {
    return together([await sending(), unreadable(error)]);
  }
  try {
    // IMAP searches by the day, in the server's own zone.
    const since = new Date(Date.now() - 2 * DAY);
    const seen = new Map((await mailbox.arrivals([], since)).map((mail) => [mail.folder, mail]));
    const sent = await sending();
    if (sent.level !== 'ok') return fail(sent.text);
    const found = await readBack(mailbox, seen, { id, since, waitMs });
    const { address } = senderOf(MAIL_FROM);
    if (found) return fine(`A mail to ${address} was sent, read back from ${found.folder} and deleted.`);
    return fail(
      `A mail to ${address} was sent, but did not arrive in ${waitMs / 1000} s. Check that IMAP_URL is the mailbox of MAIL_FROM, or give a longer --mail-wait.`,
    );
  } catch (error) {
    return unreadable(error);
  } finally {
    await mailbox.close();
  }
}
