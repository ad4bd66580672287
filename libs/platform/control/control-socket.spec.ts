import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { askLiveSite, type Report, serveControl } from '.';

const root = mkdtempSync(join(tmpdir(), 'throwdown-control-'));
afterAll(() => rmSync(root, { recursive: true }));

async function greet({ name }: { name: string }, report: Report): Promise<string> {
  if (!name) throw new Error('Nobody to greet.');
  report('Clearing throat');
  return `Hello,\n${name}`;
}

test.each([
  ['short', 'data'],
  ['too long for a socket', 'deep'.repeat(40)],
])('a live site is reached in a folder whose path is %s', async (_, name) => {
  const folder = join(root, name);
  mkdirSync(join(folder, 'control'), { recursive: true });
  writeFileSync(join(folder, 'control', 'socket'), 'left by a kill');
  const progress: string[] = [];
  const ask = (request: object): Promise<string | null> =>
    askLiveSite(folder, request, (line) => progress.push(line));
  expect(await ask({ name: 'Ann' })).toBeNull();

  const stop = await serveControl(folder, greet);
  expect(statSync(join(folder, 'control')).mode & 0o777).toBe(0o700);
  expect(await ask({ name: 'Ann' })).toBe('Hello,\nAnn');
  expect(progress).toEqual(['Clearing throat']);
  await expect(ask({ name: '' })).rejects.toThrow('Nobody to greet.');

  await stop();
  expect(await ask({ name: 'Ann' })).toBeNull();
});

// Elsewhere a pipe's name is taken for a file in the working folder, so all but the pipe itself can be run.
test('on Windows a live site is reached by a named pipe, which is new at each start', async () => {
  const { platform } = process;
  const [home, folder] = [process.cwd(), join(root, 'windows')];
  mkdirSync(folder);
  Object.defineProperty(process, 'platform', { value: 'win32' });
  process.chdir(root);
  try {
    const ask = () => askLiveSite(folder, { name: 'Ann' }, () => undefined);
    const names = new Set();
    for (let start = 0; start < 2; start++) {
      expect(await ask()).toBeNull();
      const stop = await serveControl(folder, greet);
      const name = readFileSync(join(folder, 'control', 'pipe'), 'utf8');
      names.add(name);
      expect(name).toMatch(/^\\\\\.\\pipe\\throwdown-[\w-]+$/);
      expect(await ask()).toBe('Hello,\nAnn');
      await stop();
    }
    expect(names.size).toBe(2);
  } finally {
    process.chdir(home);
    Object.defineProperty(process, 'platform', { value: platform });
  }
});
