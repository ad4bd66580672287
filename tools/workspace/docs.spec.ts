// What the docs show of the code is what the code is.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const pages = [
  'README.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];
const found = (page: string, pattern: RegExp): string[] =>
  [...readFileSync(page, 'utf8').matchAll(pattern)].map((each) => each[1]);
const squeezed = (code: string): string => code.replace(/\s+/g, '');

test.each(pages)('%s names only files, pages and headings that exist', (page) => {
  const paths = found(page, /`((?:apps|libs|tools|infra)\/[\w./-]+)`/g).filter(
    (path) => !path.includes('NAME'),
  );
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);

  const broken = found(page, /\]\((?!https?:)([^)]+)\)/g).filter((link) => {
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(page), path) : page;
    if (!existsSync(target) || !anchor) return !existsSync(target);
    const headings = found(target, /^#+ (.+)$/gm).map((text) =>
      text
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
    return !headings.includes(anchor);
  });
  expect(broken).toEqual([]);
});

test.each(['docs/features.md', 'docs/formats.md'])('every example in %s is taken from the source', (page) => {
  const source = readdirSync('libs', { recursive: true })
    .filter((path) => /\.(ts|graphql)$/.test(path))
    .map((path) => squeezed(readFileSync(join('libs', path), 'utf8')));
  const examples = found(page, /^```(?:ts|graphql)\n(.*?)^```/gms);
  expect(examples.length).toBeGreaterThan(0);
  expect(examples.filter((code) => !source.some((file) => file.includes(squeezed(code))))).toEqual([]);
});
