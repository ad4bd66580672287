import { execFile } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { inCheckout, scratchFolder } from '@throwdown/stack';
import { parseCircular, parseDependencyTree } from 'dpdm';

// A copy of the checkout, so that the spec can edit it and starts with no cache.
const copy = scratchFolder();
const inCopy = (path: string) => join(copy.path, path);

beforeAll(() => {
  const filter = (path: string) => !/^(\..*|node_modules|dist|data|generated)$/.test(basename(path));
  for (const name of readdirSync(inCheckout('')).filter(filter)) {
    cpSync(inCheckout(name), inCopy(name), { recursive: true, filter });
  }
  cpSync(inCheckout('.gitignore'), inCopy('.gitignore'));
  symlinkSync(inCheckout('node_modules'), inCopy('node_modules'), 'junction');
});
afterAll(() => copy.remove());

function nx(...args: string[]) {
  // When Nx runs this spec, its variables point at the real checkout.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('NX_')));
  const program = createRequire(import.meta.url).resolve('nx/bin/nx.js');
  return promisify(execFile)(process.execPath, [program, ...args], { cwd: copy.path, env });
}

const circlesIn = (tree) => parseCircular(tree).map((circle) => circle.join(' -> '));

test('a change to the kernel rebuilds the program', async () => {
  const program = () =>
    readdirSync(inCopy('dist'))
      .filter((name) => name.endsWith('.js'))
      .map((name) => readFileSync(inCopy(`dist/${name}`), 'utf8'))
      .join('');

  await nx('run', 'cli:build');
  expect(program().includes('a changed kernel')).toBe(false);

  const result = inCopy('libs/kernel/result.ts');
  writeFileSync(result, `${readFileSync(result, 'utf8')}\nconsole.log('a changed kernel');\n`);
  await nx('run', 'cli:build');
  expect(program().includes('a changed kernel')).toBe(true);
});

test('no project depends on another in a circle, even through a spec', async () => {
  await nx('graph', '--file=graph.json');
  const { dependencies } = JSON.parse(readFileSync(inCopy('graph.json'), 'utf8')).graph;
  const uses = Object.fromEntries(
    Object.keys(dependencies).map((name) => [name, dependencies[name].map(({ target }) => ({ id: target }))]),
  );
  expect(uses['referee']).toContainEqual({ id: 'kernel' });
  expect(circlesIn(uses)).toEqual([]);
});

test.each([
  ['tsconfig.json', '{apps/!(portal),libs,tools}/**/*.{ts,tsx}', '@throwdown/kernel libs/kernel/index.ts'],
  ['apps/portal/tsconfig.json', 'apps/portal/**/*.{ts,tsx}', '@/ui/link apps/portal/ui/link.tsx'],
])('no file under %s imports another in a circle, even for a type', async (tsconfig, files, anAlias) => {
  const tree = await parseDependencyTree(files, { tsconfig });
  // An alias that is not followed would hide a circle.
  const imports = Object.values(tree).flatMap((each) => each ?? []);
  expect(imports.map(({ request, id }) => `${request} ${id}`)).toContain(anAlias);
  expect(circlesIn(tree)).toEqual([]);
});
