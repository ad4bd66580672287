import { createTransport } from 'nodemailer';
import addressparser from 'nodemailer/lib/addressparser';
import { describeFailure, serverAt, TIMEOUTS } from './server';

const CONNECTIONS = 4;

interface Person {
  readonly name: string;
  readonly address: string;
}

export interface OutgoingMail {
  readonly to: Person;
  readonly subject: string;
  readonly text: string;
  readonly html: string;
  /** The part of its Message-ID before the @. */
  readonly id: string;
  /** It answers a mail. */
  readonly isAnswer: boolean;
  /** Takes a POST, as RFC 8058 describes. */
  readonly unsubscribeUrl: string | null;
}

export type Sent =
  { readonly ok: true } | { readonly ok: false; readonly final: boolean; readonly cause: string };

/** Reads MAIL_FROM. */
export function senderOf(mailFrom: string): Person {
  const address = addressparser(mailFrom, { flatten: true }).at(-1)?.address ?? mailFrom;
  const name = mailFrom.includes('<') ? mailFrom.replace(/<.*/, '').trim().replace(/^"|"$/g, '') : '';
  return { name: name || 'Throwdown', address };
}

/** A few connections to the outgoing server. */
export class SmtpTransport {
  private readonly transport;

  constructor(
    smtpUrl: string,
    private readonly from: Person,
  ) {
    const { host, secure, plain, auth, port = secure ? 465 : 587 } = serverAt(smtpUrl);
    const tls = { secure, ignoreTLS: plain, requireTLS: !secure && !plain };
    const pool = { pool: true, maxConnections: CONNECTIONS, maxRequeues: 0 } as const;
    const content = { disableFileAccess: true, disableUrlAccess: true };
    this.transport = createTransport({ host, port, auth, ...tls, ...pool, ...content, ...TIMEOUTS });
  }

  /** Throws unless the server answers and lets us in. */
  async check(): Promise<void> {
    await this.transport.verify();
  }

  async send({ id, isAnswer, unsubscribeUrl, ...content }: OutgoingMail): Promise<Sent> {
    const messageId = `<${id}@${this.from.address.split('@').at(-1)}>`;
    const headers = {
      // RFC 3834, and Exchange's own form of it: well-made robots do not answer these.
      'Auto-Submitted': isAnswer ? 'auto-replied' : 'auto-generated',
      'X-Auto-Response-Suppress': 'All',
      ...(unsubscribeUrl && {
        'List-Unsubscribe': { prepared: true, value: `<${unsubscribeUrl}>` },
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      }),
    };
    try {
      // Some providers replace the Message-ID. Replies still carry it on from References.
      await this.transport.sendMail({
        ...content,
        from: this.from,
        messageId,
        references: messageId,
        headers,
      });
      return { ok: true };
    } catch (error) {
      const { command, responseCode } = Object(error) as { command?: string; responseCode?: number };
      // A refusal of anything but the recipient may be mended by whoever runs the site.
      const final = command === 'RCPT TO' && (responseCode ?? 0) >= 500;
      return { ok: false, final, cause: describeFailure(error) };
    }
  }

  close(): void {
    this.transport.close();
  }
}
