import { isIP } from 'node:net';
import { domainToASCII } from 'node:url';
import addressparser from 'nodemailer/lib/addressparser';
import { diagnoseMail, type MailFailure, verdictOnRecipient } from './diagnosis';
import { serverAt, TIMEOUTS } from './server';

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
  | { readonly ok: true }
  | {
      readonly ok: false;
      /** The recipient's address is refused for good. Anything else may pass, or be mended. */
      readonly final: boolean;
      readonly cause: string;
      /** Null if the trouble is only this recipient's. */
      readonly failure: MailFailure | null;
    };

/** Reads MAIL_FROM. */
export function senderOf(mailFrom: string): Person {
  const address = addressparser(mailFrom, { flatten: true }).at(-1)?.address ?? mailFrom;
  const name = mailFrom.includes('<') ? mailFrom.replace(/<.*/, '').trim().replace(/^"|"$/g, '') : '';
  return { name: name || 'Throwdown', address };
}

/** Left to itself, nodemailer greets as [127.0.0.1] on a machine whose name has no dot, which relays refuse. */
function greetingName({ address }: Person, publicUrl: string | undefined): string {
  const host = publicUrl ? new URL(publicUrl).hostname : '';
  const isDomain = host.includes('.') && !isIP(host) && !/\.(local|localhost|lan|internal)$/.test(host);
  return isDomain ? host : domainToASCII(address.split('@').at(-1) ?? '');
}

/** A few connections to the outgoing server. */
export class SmtpTransport {
  private readonly transport;
  /** Set once a connection has failed. Every waiting mail would otherwise log in, or wait, in vain. */
  private broken?: MailFailure;

  constructor(
    private readonly smtpUrl: string,
    private readonly from: Person,
    publicUrl?: string,
  ) {
    const { host, secure, plain, auth, port = secure ? 465 : 587 } = serverAt(smtpUrl);
    const tls = { secure, ignoreTLS: plain, requireTLS: !secure && !plain };
    const pool = { pool: true, maxConnections: CONNECTIONS, maxRequeues: 0 } as const;
    const content = { disableFileAccess: true, disableUrlAccess: true };
    const name = greetingName(from, publicUrl);
    this.transport = import('nodemailer').then(({ createTransport }) =>
      createTransport({ name, host, port, auth, ...tls, ...pool, ...content, ...TIMEOUTS }),
    );
  }

  /** Throws unless the server answers and lets us in. */
  async check(): Promise<void> {
    await (await this.transport).verify();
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
      await (
        await this.transport
      ).sendMail({
        ...content,
        from: this.from,
        messageId,
        references: messageId,
        headers,
      });
      return { ok: true };
    } catch (error) {
      return this.failed(error);
    }
  }

  close(): void {
    void this.transport.then((transport) => transport.close());
  }

  private failed(error: unknown): Sent {
    const verdict = verdictOnRecipient(error);
    if (verdict) {
      const cause = `The recipient was refused (${(error as { responseCode: number }).responseCode}).`;
      return { ok: false, final: verdict === 'FINAL', cause, failure: null };
    }
    const failure = this.broken ?? diagnoseMail(error, this.smtpUrl);
    if (failure.kind === 'LOGIN' || failure.kind === 'SILENCE') {
      this.broken = failure;
      this.close();
    }
    return { ok: false, final: false, cause: failure.message, failure };
  }
}
