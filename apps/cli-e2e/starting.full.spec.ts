// The ways to get a site: from a tarball, from a git URL, and as the full stack.
import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify, stripVTControlCharacters } from 'node:util';
import { freePort, inCheckout, Machine, Service } from '@throwdown/stack';
import { until } from '@throwdown/testing';
import { ratingsOf } from './play';

const INSTALL_LIMIT_MS = 15 * 60 * 1000;

const workbench = new Machine();
afterAll(() => workbench.dispose());

/** Runs npm as from a shell, without what `npm run` has told us about this checkout. */
async function npm(cwd: string, ...args: string[]): Promise<string> {
  const own = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache))|NODE_ENV$)/.test(name),
  );
  const PATH = process.env['PATH']
    ?.split(':')
    .filter((folder) => !folder.endsWith('node_modules/.bin'))
    .join(':');
  const env = { ...Object.fromEntries(own), PATH, NODE_ENV: 'production' } as const;
  return (await promisify(execFile)('npm', args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
}

async function expectDemo(url: string): Promise<void> {
  const leader = await until(async () =>
    (await ratingsOf(url, 'demo')).find(({ exact }) => exact === '2231/336'),
  );
  expect(leader).toMatchObject({ rank: 1, player: { name: 'Kateri' } });
  const page = await (await fetch(`${url}/leagues/demo`)).text();
  expect(page).toContain('Kateri');
  const assets = new Set(page.match(/(?<=(?:src|href)=")\/[^"?]+\.(?:js|css|woff2|svg|png)/g));
  expect(assets.size).toBeGreaterThan(2);
  for (const asset of assets) expect([asset, (await fetch(url + asset)).status]).toEqual([asset, 200]);
}

async function tarball(): Promise<string> {
  const folder = workbench.path('');
  return join(
    folder,
    (
      await npm(inCheckout(''), 'pack', '--ignore-scripts', '--silent', `--pack-destination=${folder}`)
    ).trim(),
  );
}

test.each([
  ['the tarball', tarball],
  // This is the last commit, without what has been changed since.
  ['a git URL', async () => `git+${pathToFileURL(inCheckout('')).href}`],
])(
  'installed from %s, outside the checkout, it runs the whole product',
  async (_, source) => {
    const folder = workbench.path();
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), '{}');
    await npm(folder, 'install', '--prefer-offline', '--no-audit', await source());
    const machine = new Machine(join(folder, 'node_modules/.bin/throwdown'));
    try {
      const site = await machine.start('serve --demo', {});
      await expectDemo(site.url);
      expect(await site.service.stop()).toBe(0);
    } finally {
      await machine.dispose();
    }
  },
  INSTALL_LIMIT_MS,
);

test('start:full serves the demo through Kafka, and Ctrl-C stops every part', async () => {
  const PORT = String(await freePort());
  const stack = new Service({
    name: 'start:full',
    command: [process.execPath, '--import=tsx', 'tools/stack/start-full.ts'],
    options: { cwd: inCheckout(''), env: { ...process.env, PORT, DATA_DIR: workbench.path() } },
    logFile: workbench.path(),
    ready: /Ctrl-C stops it all/,
    stopSignal: 'SIGINT',
  });
  try {
    await stack.start();
    await expectDemo(`http://127.0.0.1:${PORT}`);
    const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'ppid=,pid=']);
    const children = [...stdout.matchAll(new RegExp(`^ *${stack.pid} +(\\d+)`, 'gm'))].map(([, pid]) =>
      Number(pid),
    );
    expect(children.length).toBeGreaterThanOrEqual(5);
    expect(await stack.stop()).toBe(130);
    await until(() => children.every((pid) => !isAlive(pid)));
  } finally {
    await stack.stop();
  }
});

// These two need programs that only Linux has in this form.
const onLinux = process.platform === 'linux' ? test : test.skip;

onLinux('at a terminal, a first npm start prints a few plain lines', async () => {
  const PORT = String(await freePort());
  const terminal = new Service({
    name: 'npm start',
    // Without its build, which even from the cache would replace the program while other specs run it.
    command: [
      'script',
      '--quiet',
      '--flush',
      '--command',
      'npm start --silent --ignore-scripts',
      '/dev/null',
    ],
    options: { cwd: inCheckout(''), env: { ...process.env, PORT, DATA_DIR: workbench.path() } },
    logFile: workbench.path(),
    ready: /Ctrl-C stops it/,
  });
  await terminal.start().finally(() => terminal.stop());
  const lines = stripVTControlCharacters(terminal.output()).split(/[\r\n]+/);
  // Next.js adds one line of its own.
  expect(lines.filter((line) => !line.includes('next.config.js')).slice(0, 6)).toEqual([
    'Starting Throwdown...',
    'Making the demo league...',
    `Throwdown is ready at http://127.0.0.1:${PORT}/`,
    expect.stringMatching(/^To become the organizer of the demo league, open http/),
    expect.stringMatching(/^To become the administrator of this site, open http/),
    'Ctrl-C stops it.',
  ]);
});

onLinux('systemd finds no fault in the unit', async () => {
  const unit = inCheckout('infra/throwdown.service');
  const { stderr } = await promisify(execFile)('systemd-analyze', ['verify', unit]);
  expect(stderr).not.toContain('throwdown.service');
});

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
