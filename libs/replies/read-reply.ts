import PostalMime, { type Email } from 'postal-mime';
import { isAutomatic, isBounce } from './automatic';
import { textOfHtml } from './html-text';
import { ownWords } from './own-words';
import { tokensIn } from './tokens';

export const MAX_MAIL_BYTES = 10_000_000;
/** The rest of a longer text is not looked at. */
const MAX_TEXT_LENGTH = 200_000;
const MAX_TOKENS = 20;
const LIMITS = { maxNestingDepth: 20, maxPartCount: 200, forceRfc822Attachments: true };

export interface Reply {
  readonly writer: 'PERSON' | 'ROBOT' | 'BOUNCE';
  /** The reply tokens that it carries, the likeliest first. */
  readonly tokens: readonly string[];
  /** What the sender typed. Empty if a program wrote the mail, or if it could not be read. */
  readonly words: string;
}

const NOTHING: Reply = { writer: 'ROBOT', tokens: [], words: '' };

function headerTokens({ subject, inReplyTo, references }: Email): string[] {
  return [...tokensIn(subject), ...tokensIn(inReplyTo), ...tokensIn(references).reverse()];
}

function replyOf(email: Email, tokens: readonly string[], text: string): Reply {
  const distinct = [...new Set(tokens)].slice(0, MAX_TOKENS);
  if (!isAutomatic(email)) return { writer: 'PERSON', tokens: distinct, words: ownWords(text) };
  return { writer: isBounce(email) ? 'BOUNCE' : 'ROBOT', tokens: distinct, words: '' };
}

/** Reads only the headers, from the start of a mail. */
export async function readHeaders(start: Buffer): Promise<Reply> {
  const [headers = ''] = start.toString('latin1').split(/\r?\n\r?\n/, 1);
  const email = await PostalMime.parse(Buffer.from(`${headers}\r\n\r\n`, 'latin1'), LIMITS).catch(() => null);
  return email ? replyOf(email, headerTokens(email), '') : NOTHING;
}

/** Reads any bytes as a mail, and never throws. */
export async function readReply(source: Buffer): Promise<Reply> {
  const email = await PostalMime.parse(source, LIMITS).catch(() => null);
  if (!email) return readHeaders(source);
  const plain = email.text?.slice(0, MAX_TEXT_LENGTH) ?? '';
  const html = email.html?.slice(0, MAX_TEXT_LENGTH) ?? '';
  // HTML says what is a quote, a signature or struck out, where plain text leaves it to be guessed.
  const text = html.trim() ? textOfHtml(html) : plain;

  // A quote of several rounds' mail does not say which one is meant. A bounce has ours as an attachment.
  const body = isBounce(email) ? source.toString('latin1', 0, MAX_TEXT_LENGTH) : `${plain} ${html}`;
  const quoted = new Set(tokensIn(body));
  return replyOf(email, [...headerTokens(email), ...(quoted.size === 1 ? quoted : [])], text);
}
