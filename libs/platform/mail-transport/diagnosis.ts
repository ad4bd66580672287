import { serverAt } from './server';

export interface MailFailure {
  /** LOGIN will fail again until someone acts. REFUSAL is a server that works and said no. */
  readonly kind: 'LOGIN' | 'SILENCE' | 'CONNECTION' | 'REFUSAL';
  /** What is wrong and what to do. Of a server's words only codes are kept: they may repeat an address or a mail. */
  readonly message: string;
}

/** What nodemailer and ImapFlow add to their errors. */
interface ServerError {
  readonly code?: string;
  readonly command?: string;
  readonly response?: unknown;
  readonly responseCode?: number;
  readonly responseStatus?: string;
  readonly serverResponseCode?: string;
  readonly authenticationFailed?: boolean;
  readonly message?: string;
}

/** The server offers only ways of signing in that take no password. */
export class NoPasswordLogin extends Error {}

const SILENCE = /^(ETIMEDOUT|ETIMEOUT|(CONNECT|GREETING|UPGRADE)_TIMEOUT)$/;
const MICROSOFT = /(^|\.)(office365|outlook|hotmail|live)\.com$/i;
const NO_SUCH_PERSON =
  /unknown (user|recipient|local.part)|(user|recipient|mailbox|address|account) (is )?(unknown|not found|does ?n[o']t exist|disabled)|no such (user|recipient|mailbox|person)|invalid (recipient|mailbox)|unrouteable address|mailbox unavailable/i;
const ABOUT_US = /sender|from address|relay|helo|ehlo|client host|authenticat|spam|block|spf|dkim|dmarc/i;

/** An SMTP server's answer, without the addresses in it, and its status code of RFC 3463 if it has one. */
function answerOf({ response }: ServerError): { words: string; status: string | undefined } {
  const words = typeof response === 'string' ? response.slice(0, 1000).replace(/\S*@\S*/g, '') : '';
  return { words, status: /^\d{3}[ -]([245]\.\d{1,3}\.\d{1,3})\b/.exec(words)?.[1] };
}

/**
 * Whether a refusal is about the person written to, and if so whether it is for good. Postfix and others put off
 * their checks of the sender and the client until RCPT TO, so the step at which it came does not tell.
 */
export function verdictOnRecipient(error: unknown): 'FINAL' | 'FOR_NOW' | null {
  const failure: ServerError = Object(error);
  const { words, status = '' } = answerOf(failure);
  if (failure.command !== 'RCPT TO' || !failure.responseCode) return null;
  const isOurs = ABOUT_US.test(words);
  // A full mailbox, or greylisting.
  if (status === '5.2.2' || (failure.responseCode < 500 && failure.responseCode !== 421 && !isOurs))
    return 'FOR_NOW';
  if (failure.responseCode < 500 || /sender/i.test(words)) return null;
  if (/^5\.(1\.(1|2|3|6|10)|2\.1|6\.7)$/.test(status)) return 'FINAL';
  return !isOurs && !status.startsWith('5.7.') && NO_SUCH_PERSON.test(words) ? 'FINAL' : null;
}

function explainLogin(error: ServerError, url: string): string {
  const { words, status } = answerOf(error);
  if (MICROSOFT.test(serverAt(url).host) || status === '5.7.139' || /basic ?auth/i.test(words))
    return 'Microsoft takes no password for this mailbox, only OAuth, which Throwdown does not have. Use another provider.';
  if (error instanceof NoPasswordLogin)
    return 'The server takes no password. If it wants TLS first, turn that on. If it wants OAuth, use another provider.';
  if (/application-specific|app password/i.test(words))
    return 'The provider wants an app password. Make one in the account’s settings, and use it in place of the password.';
  return 'The user name or password was refused. Check both, and percent-encode any punctuation in them.';
}

function explainConnection({ code, message = '' }: ServerError): string {
  const text = `${code} ${message}`;
  if (/ENOTFOUND|EAI_AGAIN|EDNS/.test(text)) return 'The host name was not found. Check it.';
  if (/ECONNREFUSED/.test(text))
    return 'Nothing listens there. Check the host and port, and that the server runs.';
  if (/certificate|CERT/.test(text))
    return 'The server’s certificate was not accepted. Use the name that it is for, or set NODE_EXTRA_CA_CERTS.';
  if (/TLS|SSL/.test(text))
    return 'TLS could not be started. Use smtps:// for port 465, imaps:// for 993, and smtp:// or imap:// for others.';
  if (/NoConnection|ECONNRESET|EConnectionClosed/.test(text))
    return 'The server hung up. Its log may say why.';
  return `The connection failed${code ? ` (${code})` : ''}.`;
}

/** Explains an error from the server at this SMTP_URL or IMAP_URL. */
export function diagnoseMail(cause: unknown, url: string): MailFailure {
  const error: ServerError = Object(cause);
  const { code = '', responseCode, responseStatus, serverResponseCode } = error;
  if (SILENCE.test(code))
    return {
      kind: 'SILENCE',
      message: 'The server has not answered in time. Check the port, and any firewall.',
    };
  const isPassing = serverResponseCode === 'UNAVAILABLE' || (responseCode ?? 500) < 500;
  if (cause instanceof NoPasswordLogin || ((error.authenticationFailed || code === 'EAUTH') && !isPassing))
    return { kind: 'LOGIN', message: explainLogin(error, url) };

  const codes = [responseCode, answerOf(error).status, responseStatus, serverResponseCode]
    .filter(Boolean)
    .join(' ');
  if (code === 'EENVELOPE' || code === 'EMESSAGE') {
    const advice = 'Check that this user and this machine may send as MAIL_FROM. The server’s log says more.';
    return { kind: 'REFUSAL', message: `The server refuses our mail (${codes || code}). ${advice}` };
  }
  if (codes && code !== 'ETLS') return { kind: 'CONNECTION', message: `The server answered ${codes}.` };
  return { kind: 'CONNECTION', message: explainConnection(error) };
}
