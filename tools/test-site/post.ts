import { PrivateSmtp } from '@throwdown/stack';
import PostalMime from 'postal-mime';
import type { TestSite } from './site';

export const LEAGUE_ADDRESS = 'league@example.org';

export interface ReceivedMail {
  readonly recipients: readonly string[];
  readonly source: string;
  readonly subject: string;
  readonly messageId: string;
  readonly text: string;
  readonly html: string;
  readonly headers: Readonly<Record<string, string>>;
}

/** A real SMTP server that keeps each person's mail. What is sent to the league itself goes to `toLeague`. */
export class TestPost {
  readonly received: ReceivedMail[] = [];
  smtp!: PrivateSmtp;

  static async start(toLeague?: (source: Buffer) => void): Promise<TestPost> {
    const post = new TestPost();
    post.smtp = await PrivateSmtp.prepare(async ({ recipients, source }) => {
      if (recipients.includes(LEAGUE_ADDRESS)) return toLeague?.(source);
      const { subject = '', messageId = '', text = '', html = '', headers } = await PostalMime.parse(source);
      const byName = Object.fromEntries(headers.map(({ key, value }) => [key, value]));
      post.received.push({
        recipients,
        source: source.toString(),
        subject,
        messageId,
        text,
        html,
        headers: byName,
      });
    });
    await post.smtp.start();
    return post;
  }

  get environment(): Record<string, string> {
    return { SMTP_URL: this.smtp.url, MAIL_FROM: `Throwdown <${LEAGUE_ADDRESS}>` };
  }

  to(address: string): ReceivedMail[] {
    return this.received.filter(({ recipients }) => recipients.includes(address));
  }

  lastTo(address: string): ReceivedMail {
    const mail = this.to(address).at(-1);
    if (!mail) throw new Error(`Nothing has been sent to ${address}.`);
    return mail;
  }

  /** Waits until the site has no mail that is due. */
  flush(site: TestSite): Promise<void> {
    return site.notified('MAIL');
  }
}

/** The token in a mail's first link to a path such as `/throw/`. */
export function tokenIn({ text }: ReceivedMail, path: string): string {
  const token = new RegExp(`${path}([\\w-]+)`).exec(text)?.[1];
  if (!token) throw new Error(`No link to ${path} in:\n${text}`);
  return token;
}
