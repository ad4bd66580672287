import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from './ports';
import { locate } from './prerequisites';
import { Service } from './service';

/** Prepares a PgBouncer on loopback, before the PostgreSQL at `databaseUrl`. It is not started. */
export async function privatePgBouncer(
  folder: string,
  databaseUrl: string,
  mode: 'session' | 'transaction' = 'session',
): Promise<{ url: string; service: Service }> {
  const { hostname, port, username, password } = new URL(databaseUrl);
  const home = join(folder, 'pgbouncer');
  const [config, users] = [join(home, 'pgbouncer.ini'), join(home, 'users.txt')];
  const ownPort = await freePort();
  mkdirSync(home, { recursive: true, mode: 0o700 });
  writeFileSync(users, `"${username}" "${password}"\n`);
  const lines = [
    '[databases]',
    `* = host=${hostname} port=${port}`,
    '[pgbouncer]',
    `pool_mode = ${mode}`,
    'listen_addr = 127.0.0.1',
    `listen_port = ${ownPort}`,
    'unix_socket_dir =',
    'auth_type = scram-sha-256',
    `auth_file = ${users}`,
    // It refuses to stay root.
    ...(process.getuid?.() === 0 ? ['user = nobody'] : []),
  ];
  writeFileSync(config, `${lines.join('\n')}\n`);
  return {
    url: Object.assign(new URL(databaseUrl), { port: ownPort }).href,
    service: new Service({
      name: 'PgBouncer',
      command: [locate('pgbouncer'), config],
      logFile: join(folder, 'pgbouncer.log'),
      ready: /process up/,
    }),
  };
}
