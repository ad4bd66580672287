import { sql } from '@throwdown/database';
import { MINUTE } from '@throwdown/kernel';
import {
  type Channel,
  deliverDue,
  type Delivery,
  type Item,
  type Outcome,
  type Person,
} from '@throwdown/notifications';
import type { Platform } from '@throwdown/runtime';
import DataLoader from 'dataloader';
import { nextAllowanceAt, spendAllowance } from '../recipients/allowance';
import { asRecipients, type Recipient } from '../recipients/recipients';
import { TokenIssuer } from '../recipients/tokens';
import { compose } from '../templates/compose';
import { OutgoingServer } from './outgoing-server';

const RETRY_SERVER_MS = 5000;

/** An invitation was counted when it was asked for, and a reset has a limit of its own. */
function needsAllowance({ kind, attempts }: Item['notice'], recipient: Recipient): boolean {
  return recipient.playerId !== null && !recipient.accepted && kind !== 'INVITATION' && attempts === 0;
}

async function send(
  smtp: OutgoingServer,
  recipients: DataLoader<Person, Recipient | null>,
  { items, loader }: Delivery,
): Promise<Outcome> {
  const { db, clock, settings, logger } = loader.platform;
  const now = clock.now();
  const tokens = new TokenIssuer(now);
  const found = await Promise.all(items.map(({ person }) => recipients.load(person)));
  const [first, ...more] = items.flatMap(({ notice, message }, index) => {
    const recipient = found[index];
    if (message.onlyIfAccepted && !recipient?.accepted && !recipient?.accountId) return [];
    return recipient ? { loader, recipient, tokens, notice, message } : [];
  });
  const mail = first && (await compose([first, ...more]));
  if (!first || !mail) return 'DROPPED';

  const { recipient, notice } = first;
  const mails = needsAllowance(notice, recipient) ? 1 : 0;
  if (!(await spendAllowance(db, settings, { accountId: recipient.sponsorId, mails, now })))
    return { holdUntil: nextAllowanceAt(now) };
  await tokens.save(db);
  const sent = await smtp.send(mail, recipient);
  if (sent.ok) return 'SENT';

  logger.warn({ notice: notice.id, cause: sent.cause }, 'The outgoing server did not take a mail');
  return sent.final ? 'FAILED' : 'RETRY';
}

export const mailChannel: Channel = {
  name: 'MAIL',
  interrupts: true,
  // Few enough to be sent in time, even to a server that is slow over each.
  concurrency: 20,
  timeoutMs: 4 * MINUTE,
  isOn: ({ settings }) => settings.SMTP_URL !== undefined,
  reaches: ({ address }) => sql`${address} is not null`,
  async open(platform) {
    const smtp = await OutgoingServer.open(platform);
    if (!smtp) return { restMs: RETRY_SERVER_MS };
    const recipients = new DataLoader((people: readonly Person[]) => asRecipients(platform.db, people), {
      cache: false,
    });
    return { send: (delivery) => send(smtp, recipients, delivery), close: () => smtp.close() };
  },
};

/** Sends what is due. False if the server cannot be reached, which leaves the outbox as it is. */
export async function sendDueMail(platform: Platform): Promise<boolean> {
  return (await deliverDue(platform, mailChannel)) === null;
}
