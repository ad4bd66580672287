import {
  diagnoseMail,
  type OutgoingMail,
  senderOf,
  type Sent,
  SmtpTransport,
} from '@throwdown/mail-transport';
import type { Platform } from '@throwdown/runtime';
import { clearBounce, noteContact, type Recipient } from '../recipients/recipients';
import { mayLogIn, noteServer } from '../servers';

/** One spell of sending. It records what the server's answers show, of the server and of each address. */
export class OutgoingServer {
  /** The failure that was last recorded, so that a run of mails does not write the same each time. */
  private noted: string | null | undefined;

  private constructor(
    private readonly platform: Platform,
    private readonly smtp: SmtpTransport,
  ) {}

  /** Null if nothing can be sent just now. */
  static async open(platform: Platform): Promise<OutgoingServer | null> {
    const { SMTP_URL, MAIL_FROM, PUBLIC_URL } = platform.settings;
    if (!SMTP_URL || !MAIL_FROM || !(await mayLogIn(platform, 'SMTP'))) return null;
    const smtp = new SmtpTransport(SMTP_URL, senderOf(MAIL_FROM), PUBLIC_URL);
    const failure = await smtp.check().then(
      () => null,
      (error: unknown) => diagnoseMail(error, SMTP_URL),
    );
    if (failure) smtp.close();
    // A server that refuses our mail still lets us in, so only a mail that it takes shows that it has stopped.
    await noteServer(platform, 'SMTP', failure, { exceptRefusal: failure === null });
    return failure ? null : new OutgoingServer(platform, smtp);
  }

  async send(mail: OutgoingMail, recipient: Recipient | null): Promise<Sent> {
    const { db, logger } = this.platform;
    const sent = await this.smtp.send(mail);
    try {
      await this.record(sent);
      if (sent.ok && recipient?.bounced) await clearBounce(db, recipient);
      if (!sent.ok && sent.final && recipient) await noteContact(db, recipient, 'BOUNCED');
    } catch (err) {
      // To fail here would send the mail again.
      logger.error({ err }, 'What the outgoing server answered could not be recorded');
    }
    return sent;
  }

  close(): void {
    this.smtp.close();
  }

  private async record(sent: Sent): Promise<void> {
    const failure = sent.ok ? null : sent.failure;
    const message = failure?.message ?? null;
    if ((!sent.ok && !failure) || message === this.noted) return;
    this.noted = message;
    await noteServer(this.platform, 'SMTP', failure);
  }
}
