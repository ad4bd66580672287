import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { z } from 'zod';
import { StartupError } from './startup-error';

function url(protocol: RegExp, example: string): z.ZodOptional<z.ZodURL> {
  return z.url({ protocol, error: `must be a URL like ${example}` }).optional();
}

/** Its user name and password are decoded, so a stray percent sign must be caught here. */
function serverUrl(protocol: RegExp, example: string): z.ZodOptional<z.ZodURL> {
  return z
    .url({ protocol, hostname: /./, error: `must be a URL like ${example}` })
    .refine((text) => !/%(?![0-9a-f]{2})/i.test(text), 'must write a percent sign as %25')
    .optional();
}

function oneOf<const Values extends [string, ...string[]]>(...values: Values): z.ZodType<Values[number]> {
  return z.enum(values, { error: `must be one of ${values.join(', ')}` }).default(values[0] as never);
}

function wholeNumber(min: number, max: number, usual: number): z.ZodType<number> {
  const rule = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number(rule).int(rule).min(min, rule).max(max, rule).default(usual);
}

function isProxy(entry: string): boolean {
  const [, address = '', bits = '1'] = /^([^/]+)(?:\/(\d+))?$/.exec(entry) ?? [];
  const fits = Number(bits) > 0 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
  return ['loopback', 'linklocal', 'uniquelocal'].includes(entry) || (isIP(address) > 0 && fits);
}

function isSecure({ protocol, hostname }: URL): boolean {
  return protocol === 'https:' || ['localhost', '127.0.0.1', '[::1]'].includes(hostname);
}

const DOMAINS = /^[\w-]+(\.[\w-]+)+( *, *[\w-]+(\.[\w-]+)+)*$/;
const BROKERS = /^[^\s,/]+:\d{1,5}( *, *[^\s,/]+:\d{1,5})*$/;
const SENDER = /^(?:[^\s<>@,]+@[^\s<>@,]+|[^<>\r\n]*<[^\s<>@,]+@[^\s<>@,]+>)$/;

/** Every setting, by the name of its environment variable. The first of a list of choices is the default. */
const schema = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: wholeNumber(0, 65535, 3000),
  PUBLIC_URL: url(/^https?$/, 'https://rps.example.org').refine(
    (text) => !text || !URL.canParse(text) || new URL(text).pathname === '/',
    'must have no path, since the site is served from the root of its host',
  ),
  DATA_DIR: z
    .string()
    .default('data')
    .transform((path) => resolve(path)),
  BACKUP_DIR: z
    .string()
    .transform((path) => resolve(path))
    .optional(),
  DATABASE_URL: url(/^postgres(ql)?$/, 'postgres://user:password@host/database'),
  KAFKA_BROKERS: z
    .string()
    .regex(BROKERS, 'must be a list like kafka-1:9092,kafka-2:9092')
    .transform((list) => list.split(/ *, */))
    .optional(),
  KAFKA_TOPIC: z
    .string()
    .regex(/^[\w.-]{1,200}$/, 'must be up to 200 letters, digits, dots, dashes and underscores')
    .default('throwdown.events'),
  KAFKA_PARTITIONS: wholeNumber(1, 1000, 6),
  KAFKA_GROUP: z.string().optional(),
  KAFKA_TLS: oneOf('off', 'on'),
  KAFKA_CA_FILE: z.string().optional(),
  KAFKA_CERT_FILE: z.string().optional(),
  KAFKA_KEY_FILE: z.string().optional(),
  KAFKA_SASL: oneOf('off', 'plain', 'scram-sha-256', 'scram-sha-512'),
  KAFKA_USERNAME: z.string().optional(),
  KAFKA_PASSWORD: z.string().optional(),
  SMTP_URL: serverUrl(/^smtps?$/, 'smtps://user:password@smtp.example.org'),
  IMAP_URL: serverUrl(/^imaps?$/, 'imaps://user:password@imap.example.org'),
  MAIL_FROM: z
    .string()
    .regex(SENDER, 'must be like rps@example.org or RPS Club <rps@example.org>')
    .optional(),
  MAIL_DAILY_LIMIT: wholeNumber(0, 1e9, 200),
  // How separate api and portal processes find each other.
  PORTAL_URL: url(/^https?$/, 'http://127.0.0.1:3002'),
  API_URL: url(/^https?$/, 'http://127.0.0.1:3000/graphql'),
  // Whose X-Forwarded-For is believed besides loopback, from which the portal's server side calls.
  TRUST_PROXY: z
    .string()
    .refine((list) => list.split(/ *, */).every(isProxy), 'must be a list like uniquelocal,192.0.2.0/24')
    .optional(),
  // The program that judges the grammar of sentences. It need not be installed.
  LINK_PARSER: z.string().default('link-parser'),
  SIGN_UP: oneOf('open', 'invitation'),
  // Whether a URL that a user gives, such as a push endpoint, may lead to this machine or its network.
  ALLOW_PRIVATE_URLS: oneOf('off', 'on'),
  MEMBERS_ONLY: oneOf('off', 'on'),
  OIDC_ISSUER: url(/^https?$/, 'https://login.example.org').refine(
    (text) => !text || !URL.canParse(text) || isSecure(new URL(text)),
    'must use https, unless it is on this machine',
  ),
  OIDC_CLIENT_ID: z.string().optional(),
  OIDC_CLIENT_SECRET: z.string().optional(),
  OIDC_NAME: z.string().max(40, 'must have at most 40 characters').default('single sign-on'),
  OIDC_DOMAINS: z
    .string()
    .regex(DOMAINS, 'must be a list like example.org,example.com')
    .transform((list) => list.toLowerCase().split(/ *, */))
    .optional(),
  OIDC_ONLY: oneOf('off', 'on'),
  RATE_LIMITS: oneOf('on', 'off'),
  LOG_LEVEL: oneOf('info', 'debug', 'warn', 'error', 'silent'),
});

export type Settings = Readonly<z.infer<typeof schema>>;

export const SETTING_NAMES = Object.keys(schema.shape);

export type Environment = Readonly<Record<string, string | undefined>>;

/** A setting that would be passed over in silence, leaving a connection unused or less safe than was meant. */
function findMismatch(settings: Settings): string | null {
  const { KAFKA_TLS, KAFKA_CA_FILE, KAFKA_CERT_FILE, KAFKA_KEY_FILE } = settings;
  const { KAFKA_SASL, KAFKA_USERNAME, KAFKA_PASSWORD } = settings;
  if (KAFKA_TLS === 'off' && (KAFKA_CA_FILE || KAFKA_CERT_FILE || KAFKA_KEY_FILE))
    return 'KAFKA_TLS must be on for KAFKA_CA_FILE, KAFKA_CERT_FILE and KAFKA_KEY_FILE to be used.';
  if (!KAFKA_CERT_FILE !== !KAFKA_KEY_FILE) return 'KAFKA_CERT_FILE and KAFKA_KEY_FILE must be set together.';
  if (KAFKA_SASL === 'off' && (KAFKA_USERNAME || KAFKA_PASSWORD))
    return 'KAFKA_SASL must name a mechanism for KAFKA_USERNAME and KAFKA_PASSWORD to be used.';
  if (KAFKA_SASL !== 'off' && !(KAFKA_USERNAME && KAFKA_PASSWORD))
    return 'KAFKA_SASL needs KAFKA_USERNAME and KAFKA_PASSWORD.';
  if (settings.SMTP_URL && !settings.MAIL_FROM) return 'SMTP_URL needs MAIL_FROM.';
  if (settings.IMAP_URL && !settings.SMTP_URL) return 'IMAP_URL needs SMTP_URL.';
  const { OIDC_ISSUER, OIDC_CLIENT_ID, OIDC_CLIENT_SECRET, OIDC_DOMAINS, OIDC_ONLY } = settings;
  if (OIDC_ISSUER && !OIDC_CLIENT_ID) return 'OIDC_ISSUER needs OIDC_CLIENT_ID.';
  if (!OIDC_ISSUER && (OIDC_CLIENT_ID || OIDC_CLIENT_SECRET || OIDC_DOMAINS || OIDC_ONLY === 'on'))
    return 'OIDC_ISSUER must be set for the other OIDC settings to be used.';
  return null;
}

/** Checks the environment. An empty variable counts as unset, as compose files leave them. */
export function readSettings(environment: Environment): Settings {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  // A site that anyone can sign up to is not closed.
  const parsed = schema.safeParse(
    given['MEMBERS_ONLY'] === 'on' ? { SIGN_UP: 'invitation', ...given } : given,
  );
  if (parsed.success) {
    const mismatch = findMismatch(parsed.data);
    if (mismatch) throw new StartupError(mismatch);
    return parsed.data;
  }
  // Values are left out of the message, since URLs hold passwords.
  throw new StartupError(
    parsed.error.issues.map(({ path, message }) => `${path.join('.')} ${message}.`).join(' '),
  );
}

/** An absolute link to a path of this site. */
export function linkTo(settings: Settings, path: string): string {
  const host = ['0.0.0.0', '::'].includes(settings.HOST) ? 'localhost' : settings.HOST;
  const base = settings.PUBLIC_URL ?? `http://${host.includes(':') ? `[${host}]` : host}:${settings.PORT}`;
  return new URL(path, base).href;
}
