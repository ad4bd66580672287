import { ImapFlow } from 'imapflow';
import { serverAt, TIMEOUTS } from './server';

/** How far a folder has been read. Its numbers mean nothing once the server gives it another `validity`. */
export interface Bookmark {
  readonly folder: string;
  readonly validity: string;
  readonly uid: number;
}

/** A mail that has not been downloaded. */
export interface Arrival extends Bookmark {
  readonly size: number;
  /** By the server's clock, to the second. The sender has no say in it. */
  readonly arrivedAt: number;
}

/** One session with an IMAP server. It marks nothing as read, so people can share the mailbox. */
export class Mailbox {
  private constructor(
    private readonly client: ImapFlow,
    private readonly inbox: string,
  ) {}

  static async open(imapUrl: string): Promise<Mailbox> {
    const { host, secure, plain, auth, path, port = secure ? 993 : 143 } = serverAt(imapUrl);
    const tls = secure ? { secure } : { secure, doSTARTTLS: !plain };
    const client = new ImapFlow({
      host,
      port,
      auth,
      ...tls,
      ...TIMEOUTS,
      logger: false,
      disableAutoIdle: true,
    });
    // The command that was under way fails too, and that is where it is handled.
    client.on('error', () => undefined);
    try {
      await client.connect();
    } catch (error) {
      client.close();
      throw error;
    }
    return new Mailbox(client, path || 'INBOX');
  }

  /** What has come since the bookmarks, to the inbox and the spam folder, in the order of each folder. */
  async arrivals(bookmarks: readonly Bookmark[], since: Date): Promise<Arrival[]> {
    const spam = (await this.client.list()).filter(({ specialUse }) => specialUse === '\\Junk');
    const arrivals: Arrival[] = [];
    for (const folder of new Set([this.inbox, ...spam.map(({ path }) => path)])) {
      const { uidValidity, exists } = await this.client.mailboxOpen(folder);
      if (exists === 0) continue;
      const validity = String(uidValidity);
      const last = bookmarks.find((mark) => mark.folder === folder && mark.validity === validity)?.uid ?? 0;
      const found = await this.client.search({ uid: `${last + 1}:*`, since }, { uid: true });
      if (!found) throw new Error('The search failed.');
      // A range that ends in * always holds the newest mail.
      const first = found.reduce((least, uid) => (uid > last ? Math.min(least, uid) : least), Infinity);
      if (first === Infinity) continue;
      const mails = await this.client.fetchAll(
        `${first}:*`,
        { size: true, internalDate: true },
        { uid: true },
      );
      for (const { uid, size = 0, internalDate = 0 } of mails.sort((a, b) => a.uid - b.uid)) {
        arrivals.push({ folder, validity, uid, size, arrivedAt: new Date(internalDate).getTime() });
      }
    }
    return arrivals;
  }

  /** The start of a mail, up to this many bytes. Null if somebody has just removed it. */
  async download({ folder, uid }: Arrival, maxLength: number): Promise<Buffer | null> {
    await this.enter(folder);
    const mail = await this.client.fetchOne(String(uid), { source: { maxLength } }, { uid: true });
    if (!this.client.usable) throw new Error('The connection was lost.');
    return (mail && mail.source) || null;
  }

  async remove({ folder, uid }: Arrival): Promise<void> {
    await this.enter(folder);
    await this.client.messageDelete(String(uid), { uid: true });
  }

  async close(): Promise<void> {
    await this.client.logout().catch(() => undefined);
    this.client.close();
  }

  private async enter(folder: string): Promise<void> {
    const { mailbox } = this.client;
    if (!mailbox || mailbox.path !== folder) await this.client.mailboxOpen(folder);
  }
}
