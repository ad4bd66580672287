import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './ports';
import { locate } from './prerequisites';
import { Service } from './service';

export interface PrivatePostgres {
  /** A superuser's URL. */
  readonly url: string;
  readonly service: Service;
}

type Owner = { uid: number; gid: number } | undefined;

/** Prepares a PostgreSQL on loopback, kept in `folder`, with any further server `settings`. It is not started. */
export async function privatePostgres(
  folder: string,
  settings: Readonly<Record<string, string>> = {},
): Promise<PrivatePostgres> {
  const programs = locate('postgres');
  const owner = unprivilegedOwner();
  const home = homeFor(folder, owner);
  const options = { ...owner, cwd: home };
  const [data, passwordFile] = [join(home, 'data'), join(home, 'password')];

  if (!fs.existsSync(join(data, 'PG_VERSION'))) {
    fs.writeFileSync(passwordFile, randomBytes(16).toString('hex'), { mode: 0o600 });
    if (owner) fs.chownSync(passwordFile, owner.uid, owner.gid);
    const access = ['--username=throwdown', `--pwfile=${passwordFile}`, '--auth=scram-sha-256'];
    const text = ['--encoding=UTF8', '--locale=C'];
    await promisify(execFile)(join(programs, 'initdb'), [...access, ...text, data], options);
  }

  const port = await freePort();
  const flags = Object.entries({
    port,
    listen_addresses: '127.0.0.1',
    unix_socket_directories: '',
    max_connections: 300,
    ...settings,
  }).map(([name, value]) => `--${name}=${value}`);
  return {
    url: `postgres://throwdown:${fs.readFileSync(passwordFile, 'utf8')}@127.0.0.1:${port}/postgres`,
    service: new Service({
      name: 'PostgreSQL',
      command: [join(programs, 'postgres'), '-D', data, ...flags],
      options,
      logFile: join(folder, 'postgres.log'),
      ready: /ready to accept connections/,
      // After a kill, the old server's backends take a moment to notice.
      tooSoon: /shared memory block .* is still in use/,
      // SIGTERM would wait for every client to leave.
      stopSignal: 'SIGINT',
      littersIfKilled: true,
    }),
  };
}

/** PostgreSQL refuses to run as root, so root runs it as somebody else. */
function unprivilegedOwner(): Owner {
  if (process.getuid?.() !== 0) return undefined;
  const user = spawnSync('id', ['postgres']).status === 0 ? 'postgres' : 'nobody';
  const id = (flag: string): number => Number(execFileSync('id', [flag, user], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

/** `folder`/postgres; or, where its owner could not reach that (under /root, say), a link to a place it can. */
function homeFor(folder: string, owner: Owner): string {
  const home = join(folder, 'postgres');
  fs.mkdirSync(folder, { recursive: true });
  if (!fs.existsSync(home)) {
    const reachable = !owner || spawnSync('test', ['-x', folder], owner).status === 0;
    if (reachable) fs.mkdirSync(home, { mode: 0o700 });
    else fs.symlinkSync(fs.mkdtempSync('/var/lib/throwdown-postgres-'), home);
    if (owner) fs.chownSync(home, owner.uid, owner.gid);
  }
  return fs.realpathSync(home);
}
