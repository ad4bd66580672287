import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

interface Program {
  readonly name: string;
  readonly apt: string;
  /** Absent if macOS comes with it. */
  readonly brew?: string;
  find(): string | undefined;
}

const PROGRAMS = {
  postgres: { name: 'PostgreSQL 15 or later', apt: 'postgresql', brew: 'postgresql@17', find: findPostgres },
  java: { name: 'Java 17 or later', apt: 'default-jre-headless', brew: 'openjdk', find: findJava },
  maven: { name: 'Maven', apt: 'maven', brew: 'maven', find: () => onPath('mvn')[0] },
  chromium: { name: 'Chromium', apt: 'chromium', brew: '--cask google-chrome', find: findChromium },
  dovecot: { name: 'Dovecot', apt: 'dovecot-imapd', brew: 'dovecot', find: () => findServer('dovecot') },
  nginx: { name: 'nginx', apt: 'nginx-light', brew: 'nginx', find: () => findServer('nginx') },
  pgbouncer: { name: 'PgBouncer', apt: 'pgbouncer', brew: 'pgbouncer', find: () => findServer('pgbouncer') },
  postfix: { name: 'Postfix', apt: 'postfix', find: () => findServer('postconf') },
  kcat: { name: 'kcat', apt: 'kcat', brew: 'kcat', find: () => onPath('kcat')[0] },
} satisfies Record<string, Program>;

export type Prerequisite = keyof typeof PROGRAMS;

/** The path of an installed program (for PostgreSQL, of its folder of programs). */
export function locate(prerequisite: Prerequisite): string {
  const path = PROGRAMS[prerequisite].find();
  if (!path) throw new Error(howToGet(PROGRAMS[prerequisite]));
  return path;
}

/** Names everything that is missing at once, before any time is spent on the rest. */
export function requireAll(prerequisites: readonly Prerequisite[]): void {
  const missing = prerequisites.map((name) => PROGRAMS[name]).filter((program) => !program.find());
  if (missing.length > 0) throw new Error(missing.map(howToGet).join('\n'));
}

function howToGet({ name, apt, brew }: Program): string {
  const onMac = brew ? ` or "brew install ${brew}" (macOS)` : '';
  return `${name} is missing: run "sudo apt install ${apt}" (Debian, Ubuntu)${onMac}.`;
}

function onPath(name: string): string[] {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, name)).filter((path) => existsSync(path));
}

function majorVersion(program: string, flag: string): number {
  const { stdout, stderr } = spawnSync(program, [flag], { encoding: 'utf8' });
  return Number(/(?:version "|\(PostgreSQL\) )(\d+)/.exec(`${stdout}${stderr}`)?.[1] ?? 0);
}

function findPostgres(): string | undefined {
  // Debian, Red Hat and Homebrew keep the server's programs off the PATH, in a folder for each version.
  const versioned = ['/usr/lib/postgresql', '/usr', '/opt/homebrew/opt', '/usr/local/opt']
    .filter((parent) => existsSync(parent))
    .flatMap((parent) =>
      readdirSync(parent)
        .filter((name) => /^(pgsql-|postgresql@)?\d+$/.test(name))
        .sort()
        .reverse()
        .map((name) => join(parent, name, 'bin')),
    );
  const folders = [...onPath('initdb').map((path) => dirname(realpathSync(path))), ...versioned];
  return folders.find((folder) => majorVersion(join(folder, 'postgres'), '--version') >= 15);
}

function findJava(): string | undefined {
  const { JAVA_HOME } = process.env;
  const candidates = [...(JAVA_HOME ? [join(JAVA_HOME, 'bin/java')] : []), ...onPath('java')];
  return candidates.find((java) => majorVersion(java, '-version') >= 17);
}

function findServer(name: string): string | undefined {
  return [...onPath(name), join('/usr/sbin', name)].find((path) => existsSync(path));
}

function findChromium(): string | undefined {
  return [
    process.env.CHROMIUM_PATH ?? '',
    ...['chromium', 'chromium-browser', 'google-chrome', 'chromium-headless-shell'].flatMap(onPath),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  ].find((path) => existsSync(path));
}
