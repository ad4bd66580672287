// `throwdown doctor`, beside live sites and real servers.
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { newestBackup } from '@throwdown/backup';
import { openPostgres, raw, sql, type Sql } from '@throwdown/database';
import { DAY } from '@throwdown/kernel';
import type { Environment } from '@throwdown/settings';
import {
  caughtUp,
  freePort,
  Machine,
  newTopic,
  privateDovecot,
  type PrivateDovecot,
  privatePgBouncer,
  PrivateSmtp,
  type Process,
  SmallDisk,
} from '@throwdown/stack';
import { testPostgresUrl } from '@throwdown/test-database';
import { foundLeague, until } from '@throwdown/testing';

const machine = new Machine();
const cleanUps: (() => unknown)[] = [];
afterAll(async () => {
  for (const cleanUp of cleanUps) await cleanUp();
  await machine.dispose();
});

/** Its exit status, and each line by its name. */
async function doctor(settings: Environment, ...args: string[]): Promise<Record<string, unknown>> {
  const { status, stdout, stderr } = await machine.run(['doctor', ...args], {
    RATE_LIMITS: 'on',
    ...settings,
  });
  expect(stderr).toBe('');
  expect(stdout).not.toContain('s3cret');
  const lines = stdout.trimEnd().split('\n');
  const parts = lines.map((line) => /^(\w+) +(\w+) +(.+)$/.exec(line) ?? []);
  return { status, ...Object.fromEntries(parts.map(([, level, name, text]) => [name, `${level} ${text}`])) };
}

const like = expect.stringMatching;

async function standIn(answer: RequestListener): Promise<string> {
  const server = createServer(answer);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  cleanUps.push(() => (server.close(), server.closeAllConnections()));
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

const closedPort = async (): Promise<string> => `127.0.0.1:${await freePort()}`;

test('a wrong setting is the only line', async () => {
  expect(await doctor({ SMTP_URL: 'smtp://club:s3cret@127.0.0.1' })).toEqual({
    status: 1,
    Settings: like(/^FAIL SMTP_URL needs MAIL_FROM\./),
  });
});

test('before a first start it says so, and makes nothing', async () => {
  const DATA_DIR = machine.path();
  expect(await doctor({ DATA_DIR, PORT: String(await freePort()), PATH: '' })).toEqual({
    status: 1,
    Settings: like(/^ok/),
    Disk: like(/is free for/),
    Database: like(/^warn There is no site in /),
    Broker: like(/^off/),
    Mail: like(/^off/),
    Judge: like(/^off Link Grammar is not installed/),
    Address: like(/^FAIL Nothing listens at .* Start the site/),
    Backup: like(/^warn There is none/),
  });
  expect(existsSync(DATA_DIR)).toBe(false);
});

describe('an embedded site with mail', () => {
  let dovecot: PrivateDovecot;
  let site: Process;
  let settings: Environment;
  let backup: string;

  beforeAll(async () => {
    dovecot = await privateDovecot(machine.path(''));
    const smtp = await PrivateSmtp.prepare(async ({ recipients, source }) => {
      if (recipients.includes('league@example.org')) dovecot.deliver(source, Date.now());
    });
    await Promise.all([machine.adopt(dovecot.service), smtp.start()]);
    cleanUps.push(() => smtp.stop());
    const PORT = String(await freePort());
    const mail = { SMTP_URL: smtp.url, IMAP_URL: dovecot.url, MAIL_FROM: 'league@example.org' };
    settings = { ...mail, PORT, PUBLIC_URL: `http://127.0.0.1:${PORT}`, RATE_LIMITS: 'on' };
    site = await machine.start('serve --no-portal', settings);
    await foundLeague(site.url, ['Ann']);
    await until(async () => (backup = (await newestBackup(machine.path('data/backups')))?.path ?? ''));
  });

  test('passes while it runs, and only the mail that was sent is deleted', async () => {
    dovecot.deliver(Buffer.from('From: ann@example.org\r\nSubject: Hello\r\n\r\nKeep me\r\n'), Date.now());
    expect(await doctor(settings)).toEqual({
      status: 0,
      Settings: like(/^ok/),
      Disk: like(/is free for/),
      Database: like(/^ok The embedded database is in use, and holds [1-9]/),
      Broker: like(/^off/),
      Mail: 'ok A mail to league@example.org was sent, read back from INBOX and deleted.',
      Judge: like(/^ok/),
      Address: `ok ${site.url} answers, sockets included.`,
      Backup: like(/^ok The newest is under 2 hours old, and whole/),
    });
    expect(dovecot.inbox()).toEqual([expect.stringContaining('Keep me')]);
  });

  test('has every fault named at once', async () => {
    const disk = await SmallDisk.mount(machine, 8);
    writeFileSync(join(disk.path, 'daily-2020-01-01T000000Z.backup'), readFileSync(backup).subarray(0, -20));
    const withoutUpgrades = await standIn(async ({ url }, response) => {
      const answer = await fetch(`${site.url}${url}`);
      response.writeHead(answer.status).end(await answer.text());
    });
    const found = await doctor({
      ...settings,
      BACKUP_DIR: disk.path,
      KAFKA_BROKERS: await closedPort(),
      SMTP_URL: `smtp://club:s3cret@${await closedPort()}`,
      IMAP_URL: Object.assign(new URL(dovecot.url), { password: 's3cret' }).href,
      LINK_PARSER: machine.path('no-parser'),
      PUBLIC_URL: withoutUpgrades,
      RATE_LIMITS: 'off',
    });
    expect(found).toEqual({
      status: 1,
      Settings: like(/^warn The running site has another .*SMTP_URL.* Unset RATE_LIMITS/),
      Disk: like(/^FAIL .*Only 7 MB is free for .* so no backup is made/),
      Database: like(/^ok/),
      Broker: like(/^FAIL .* Check KAFKA_BROKERS/),
      Mail: like(/^FAIL SMTP_URL: Nothing listens there.* IMAP_URL: The user name or password was refused/),
      Judge: like(/^FAIL There is no program .*no-parser/),
      Address: like(/^FAIL .* opens no WebSocket/),
      Backup: like(/^FAIL .* is cut off or damaged\. Make one now with "throwdown backup FILE"/),
    });
  });

  test('is checked while stopped, with a mailbox that is not its own and an old backup', async () => {
    await site.service.stop();
    const BACKUP_DIR = machine.path();
    const stamp = new Date(Date.now() - 3 * DAY).toISOString().replace(/:|\.\d+/g, '');
    mkdirSync(BACKUP_DIR);
    copyFileSync(backup, join(BACKUP_DIR, `daily-${stamp}.backup`));
    const PUBLIC_URL = await standIn((_, response) => response.writeHead(502).end('Bad Gateway'));
    const changed = { BACKUP_DIR, PUBLIC_URL, MAIL_FROM: 'other@example.org', LINK_PARSER: 'false' };
    expect(await doctor({ ...settings, ...changed }, '--mail-wait', '1')).toMatchObject({
      status: 1,
      Database: like(/^ok The embedded database opens/),
      Mail: like(/^FAIL A mail to other@example.org was sent, but did not arrive/),
      Judge: like(/^FAIL false gives no verdict/),
      Address: like(/^FAIL .* answers 502, but not as Throwdown/),
      Backup: like(/^FAIL The newest is 3 days old/),
    });
  });
});

describe('a site on PostgreSQL and Kafka', () => {
  let settings: Environment;
  let DATABASE_URL: string;

  async function administer(statement: Sql): Promise<void> {
    const db = openPostgres(DATABASE_URL);
    await db.query(statement).finally(() => db.close());
  }

  beforeAll(async () => {
    DATABASE_URL = await testPostgresUrl();
    settings = { ...newTopic(), DATABASE_URL, PORT: String(await freePort()) };
    await foundLeague((await machine.start('api', settings)).url, ['Ann']);
  });

  test('fails until it has a worker', async () => {
    expect(await doctor(settings)).toMatchObject({
      status: 1,
      Database: like(/^FAIL Events have waited .* Start a worker/),
      Broker: like(/^warn Kafka has no topic/),
    });
    const worker = await machine.start('worker', { ...settings, PORT: undefined });
    await caughtUp(worker);
    expect(await doctor(settings)).toMatchObject({
      status: 0,
      Disk: like(/^off/),
      Database: like(/^ok PostgreSQL answers/),
      Broker: like(/^ok Kafka answers/),
      Address: like(/^ok/),
      Backup: like(/^warn The site keeps none\. Set BACKUP_DIR/),
    });
    await worker.service.stop();
  });

  test('is told of a stopped consumer, a missing grant and a pooler in transaction mode', async () => {
    await administer(sql`update checkpoints set position = 0, error = 'Damaged' where consumer = 'ratings'`);
    const guest = Object.assign(new URL(DATABASE_URL), {
      username: `guest_${process.pid}`,
      password: 's3cret',
    });
    await administer(raw(`create role ${guest.username} login password 's3cret'`));
    const pooler = await privatePgBouncer(machine.path(''), DATABASE_URL, 'transaction');
    await machine.adopt(pooler.service);
    const found = await Promise.all(
      [DATABASE_URL, guest.href, pooler.url].map((url) => doctor({ ...settings, DATABASE_URL: url })),
    );
    expect(found.map(({ Database }) => Database)).toEqual([
      like(/^FAIL Stopped on an error: ratings\./),
      like(/^FAIL The role guest_\d+ may not create tables\..* GRANT USAGE, CREATE/),
      like(/^FAIL LISTEN hears nothing.* session mode/),
    ]);
  });
});
