import type { ImapFlow } from 'imapflow';
import { NoPasswordLogin } from './diagnosis';
import { serverAt, TIMEOUTS } from './server';

/** A mail's place in a folder. Its number means nothing once the server gives the folder another `validity`. */
export interface Bookmark {
  readonly folder: string;
  readonly validity: string;
  readonly uid: number;
}

export interface Fetched {
  /** Only its start, if it is `tooLarge`. */
  readonly source: Buffer;
  readonly tooLarge: boolean;
  /** By the server's clock, to the second. The sender has no say in it. */
  readonly arrivedAt: number;
}

const HEADER_BYTES = 64 * 1024;
const BY_UID = { uid: true };

/** A session with an IMAP server. It marks nothing as read, so people can share the mailbox. */
export class Mailbox {
  private client!: ImapFlow;
  /** Why the connection ended. The command that was under way only learns that it did. */
  private lost: unknown;

  private constructor(private readonly imapUrl: string) {}

  static async open(imapUrl: string): Promise<Mailbox> {
    const mailbox = new Mailbox(imapUrl);
    await mailbox.connect();
    return mailbox;
  }

  /** Some servers, Dovecot among them, hang up when they cannot read a mail. */
  async reconnectIfLost(): Promise<void> {
    if (this.client.usable) return;
    this.client.close();
    await this.connect();
  }

  /** What has come since the bookmarks, to the inbox and the spam folder, in the order of each folder. */
  arrivals(bookmarks: readonly Bookmark[], since: Date): Promise<Bookmark[]> {
    return this.ask(async (client) => {
      const spam = (await client.list()).filter(({ specialUse }) => specialUse === '\\Junk');
      const arrivals: Bookmark[] = [];
      for (const folder of new Set([
        serverAt(this.imapUrl).path || 'INBOX',
        ...spam.map(({ path }) => path),
      ])) {
        const { uidValidity, exists } = await client.mailboxOpen(folder);
        if (exists === 0) continue;
        const validity = String(uidValidity);
        const last = bookmarks.find((mark) => mark.folder === folder && mark.validity === validity)?.uid ?? 0;
        const found = await client.search({ uid: `${last + 1}:*`, since }, BY_UID);
        if (!found) throw new Error('The search failed.');
        // A range that ends in * always holds the newest mail.
        for (const uid of found.sort((a, b) => a - b))
          if (uid > last) arrivals.push({ folder, validity, uid });
      }
      return arrivals;
    });
  }

  /** Null if somebody has removed it. Each mail is asked for alone, so that one that fails spoils no other. */
  fetch(mail: Bookmark, maxBytes: number): Promise<Fetched | null> {
    const uid = String(mail.uid);
    return this.ask(async (client) => {
      if (!(await this.enter(mail))) return null;
      const facts = await client.fetchOne(uid, { size: true, internalDate: true }, BY_UID);
      if (facts && facts.internalDate) {
        const tooLarge = (facts.size ?? 0) > maxBytes;
        const maxLength = tooLarge ? HEADER_BYTES : maxBytes;
        const body = await client.fetchOne(uid, { source: { maxLength } }, BY_UID);
        if (body && body.source?.length)
          return { source: body.source, tooLarge, arrivedAt: new Date(facts.internalDate).getTime() };
      }
      // Servers answer with nothing, or with NIL, both for a mail that is gone and for one that they cannot read.
      const found = await client.search({ uid }, BY_UID);
      if (found && found.length === 0) return null;
      throw Object.assign(new Error('The mail has no content.'), { responseStatus: 'NIL' });
    });
  }

  remove(mail: Bookmark): Promise<void> {
    return this.ask(async (client) => {
      if (await this.enter(mail)) await client.messageDelete(String(mail.uid), BY_UID);
    });
  }

  async close(): Promise<void> {
    await this.client.logout().catch(() => undefined);
    this.client.close();
  }

  private async connect(): Promise<void> {
    const { host, secure, plain, auth, port = secure ? 993 : 143 } = serverAt(this.imapUrl);
    const tls = secure ? { secure } : { secure, doSTARTTLS: !plain };
    const client = new (await import('imapflow')).ImapFlow({
      host,
      port,
      auth,
      ...tls,
      ...TIMEOUTS,
      logger: false,
      disableAutoIdle: true,
    });
    [this.client, this.lost] = [client, undefined];
    client.on('error', (error: unknown) => {
      if (this.client === client) this.lost ??= error;
    });
    try {
      await client.connect();
    } catch (error) {
      client.close();
      // ImapFlow says so when the server lists LOGINDISABLED, and no other way to send a password.
      throw (error as Error).message === 'Login is disabled' ? new NoPasswordLogin() : (this.lost ?? error);
    }
  }

  private async ask<T>(work: (client: ImapFlow) => Promise<T>): Promise<T> {
    try {
      return await work(this.client);
    } catch (error) {
      throw this.lost ?? error;
    }
  }

  /** False if the folder's mail has been numbered anew. */
  private async enter({ folder, validity }: Bookmark): Promise<boolean> {
    const { mailbox } = this.client;
    const entered = mailbox && mailbox.path === folder ? mailbox : await this.client.mailboxOpen(folder);
    return String(entered.uidValidity) === validity;
  }
}
