import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const portal = fileURLToPath(new URL('..', import.meta.url));
const read = (path: string) => readFileSync(join(portal, path), 'utf8');
const files = readdirSync(portal, { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && !/^(\.|node_modules$)/.test(entry.name))
  .flatMap(({ name }) =>
    readdirSync(join(portal, name), { recursive: true, encoding: 'utf8' }).map((path) => join(name, path)),
  );
const INDEX = join('styles', 'index.css');

test('the index imports every stylesheet once, into a layer that it declares', () => {
  const index = read(INDEX);
  const layers = /^@layer (.*);/m.exec(index)?.[1]?.split(', ') ?? [];
  const imported = [...index.matchAll(/^@import '(.*)'(?: layer\((.*)\))?;/gm)].map(([, path, layer]) =>
    layers.includes(layer) ? join('styles', path) : `${path} is in no declared layer`,
  );
  expect(imported.sort()).toEqual(files.filter((path) => path.endsWith('.css') && path !== INDEX).sort());
});

test('no stylesheet loads with a page or a component', () => {
  const importers = files.filter(
    (path) => /(?<!\.spec)\.(tsx?|css)$/.test(path) && /import\b.*\.css['"]/.test(read(path)),
  );
  expect(importers.sort()).toEqual([join('app', 'layout.tsx'), INDEX]);
});
