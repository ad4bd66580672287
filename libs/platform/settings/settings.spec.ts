import { linkTo, readSettings } from './settings';

test('an empty environment gives an embedded site on loopback', () => {
  const settings = readSettings({ DATABASE_URL: '' });
  expect(settings).toMatchObject({ HOST: '127.0.0.1', PORT: 3000, SIGN_UP: 'open', RATE_LIMITS: 'on' });
  expect(settings.DATABASE_URL).toBeUndefined();
  expect(linkTo(settings, '/join/x')).toBe('http://127.0.0.1:3000/join/x');
});

test('links start with PUBLIC_URL', () => {
  expect(linkTo(readSettings({ PUBLIC_URL: 'https://rps.example.org' }), '/a')).toBe(
    'https://rps.example.org/a',
  );
});

test.each([
  [{ PORT: 'eighty' }, 'PORT must be a whole number from 0 to 65535.'],
  [{ TRUST_PROXY: 'true' }, 'TRUST_PROXY must be a list like uniquelocal,192.0.2.0/24.'],
  [
    { PUBLIC_URL: 'https://example.org/rps' },
    'PUBLIC_URL must have no path, since the site is served from the root of its host.',
  ],
  [{ KAFKA_BROKERS: 'kafka://k:9092' }, 'KAFKA_BROKERS must be a list like kafka-1:9092,kafka-2:9092.'],
  [{ KAFKA_SASL: 'plain' }, 'KAFKA_SASL needs KAFKA_USERNAME and KAFKA_PASSWORD.'],
  [{ KAFKA_TLS: 'on', KAFKA_KEY_FILE: 'k.pem' }, 'KAFKA_CERT_FILE and KAFKA_KEY_FILE must be set together.'],
  [{ SMTP_URL: 'smtp://127.0.0.1:2525' }, 'SMTP_URL needs MAIL_FROM.'],
  [{ IMAP_URL: 'imap://u:p@127.0.0.1' }, 'IMAP_URL needs SMTP_URL.'],
  [{ IMAP_URL: 'imap://u:100%@127.0.0.1' }, 'IMAP_URL must write a percent sign as %25.'],
  [{ MAIL_FROM: 'RPS Club' }, 'MAIL_FROM must be like rps@example.org or RPS Club <rps@example.org>.'],
  [{ OIDC_ONLY: 'on' }, 'OIDC_ISSUER must be set for the other OIDC settings to be used.'],
  [{ OIDC_ISSUER: 'https://login.example.org' }, 'OIDC_ISSUER needs OIDC_CLIENT_ID.'],
  [{ OIDC_ISSUER: 'http://login.example.org' }, 'OIDC_ISSUER must use https, unless it is on this machine.'],
  [{ OIDC_DOMAINS: '@example.org' }, 'OIDC_DOMAINS must be a list like example.org,example.com.'],
  [{ RATE_LIMITS: 'no' }, 'RATE_LIMITS must be one of on, off.'],
  [
    { DATABASE_URL: 'mysql://u:hunter2@h/d' },
    'DATABASE_URL must be a URL like postgres://user:password@host/database.',
  ],
])('%j is refused in one line', (environment, message) => {
  expect(() => readSettings(environment)).toThrow(new Error(message));
});
