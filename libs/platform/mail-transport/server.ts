const LOOPBACK = /^(localhost|127(\.\d+){3}|::1)$/;

export const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000 };

export interface Server {
  readonly host: string;
  readonly port: number | undefined;
  /** TLS from the first byte. */
  readonly secure: boolean;
  /** Without it, the connection must be upgraded by STARTTLS before a password or a mail is sent. */
  readonly plain: boolean;
  readonly auth: { user: string; pass: string } | undefined;
  readonly path: string;
}

/** Reads an SMTP_URL or an IMAP_URL. */
export function serverAt(text: string): Server {
  const url = new URL(text);
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const secure = url.protocol.endsWith('s:');
  const [user, pass] = [decodeURIComponent(url.username), decodeURIComponent(url.password)];
  return {
    host,
    port: url.port ? Number(url.port) : undefined,
    secure,
    plain: !secure && (LOOPBACK.test(host) || url.searchParams.get('tls') === 'off'),
    auth: user ? { user, pass } : undefined,
    path: decodeURIComponent(url.pathname.slice(1)),
  };
}
