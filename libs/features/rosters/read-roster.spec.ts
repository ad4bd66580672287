import { readFileSync } from 'node:fs';
import { unwrap } from '@throwdown/kernel';
import { toCsv } from '@throwdown/sheets';
import fc from 'fast-check';
import { readRoster } from './read-roster';

async function read(source: string | Uint8Array, choice = {}) {
  const { people } = unwrap(await readRoster(source, choice));
  return people.map(({ name, email, fault }) => fault ?? (email ? `${name} <${email}>` : name));
}

it.each([
  'Name,Email\nAnn Lee,ann@example.org\nBo,',
  'E-mail;Full name *\nANN@example.org ;Ann Lee\nn/a;Bo',
  'Ann Lee\tann@example.org\nBo',
  '1,ann@example.org,Ann Lee\n2,,Bo',
  'First Name,Last Name,Parent email,Email\nAnn,Lee,mum@example.org,ann@example.org\nBo,,dad@example.org,',
  'Team name,Player,Contact\nReds,Ann Lee,mailto:ann@example.org\nBlues,Bo,-',
  'Id,Name,GamerTag,Email\n7,A. Real,Ann Lee,ann@example.org\n8,B. Real,Bo,',
  'Players\n\nName,Email\nAnn Lee,ann@example.org\nName,Email\nBo,\n\nTotal,2',
  'Name,Email\n-,-\nAnn Lee,ann@example.org\nBo,',
  'Name,Email\n(text),–\nAnn Lee,ann@example.org\nBo,',
  '1. Ann Lee <ann@example.org>\n2. Bo',
  '- Ann Lee (ann@example.org)\n- Bo',
  'Ann Lee - ann@example.org\nBo',
  '| Name | Email |\n|---|---|\n| Ann Lee | ann@example.org |\n| Bo | |',
])('reads %j', async (text) => {
  expect(await read(text)).toEqual(['Ann Lee <ann@example.org>', 'Bo']);
});

it.each([
  ['Ann\nRuiz, Zoë\nBo', ['Ann', 'Ruiz, Zoë', 'Bo']],
  ['Name\nRuiz, Zoë\nReed, Sam', ['Ruiz, Zoë', 'Reed, Sam']],
  ['Player 1\nPlayer 2', ['Player 1', 'Player 2']],
  ['Ann, Bo, Cy', ['Ann', 'Bo', 'Cy']],
  ['Ann <a@example.org>; Bo <b@example.org>', ['Ann <a@example.org>', 'Bo <b@example.org>']],
  ['\u001b[32mAnn\u001b[0m\nbo@example.org', ['Ann', 'The name cannot be blank.']],
  ['Name,Email\nAnn,ann@example', ['An e-mail address looks like name@example.org.']],
])('reads the list %j', async (text, people) => {
  expect(await read(text)).toEqual(people);
});

it('reads a workbook', async () => {
  const bytes = readFileSync(new URL('./fixtures/form.xlsx', import.meta.url));
  expect(await read(bytes)).toEqual(['Ruiz, Zoë <zoe@example.org>', '李雷 <li@example.org>']);
});

it('says when it guesses the column, and takes the one it is given', async () => {
  const text = 'Reds,Ann\nBlues,Bo';
  expect(unwrap(await readRoster(text)).warnings).toEqual([expect.stringContaining('only column 1')]);
  expect(await read(text, { nameColumn: 2 })).toEqual(['Ann', 'Bo']);
  expect(await readRoster(text, { nameColumn: 3 })).toMatchObject({
    error: { code: 'INVALID_COLUMN', field: 'nameColumn' },
  });
});

it.each([
  ['', 'FILE_EMPTY'],
  ['Name,Email\n(required),(optional)', 'ROSTER_EMPTY'],
  ['Timestamp,Email\n2027-01-04,ann@example.org', 'ROSTER_UNREADABLE'],
  ['Ann\n'.repeat(10_001), 'ROSTER_TOO_LARGE'],
])('refuses a roster with nobody or too many (%#)', async (text, code) => {
  expect(await readRoster(text)).toMatchObject({ error: { code } });
});

it('is not held up by cells that are made to be slow to match', async () => {
  for (const [length, rows] of [
    [19_000, 100],
    [390, 5000],
  ] as const) {
    const text = `a${'@'.repeat(length)} b\n`.repeat(rows);
    expect(await read(text)).toHaveLength(rows);
  }
});

describe('fuzzing', () => {
  it('gives back any names that were written as CSV', async () => {
    const name = fc.stringMatching(/^[=+A-Zé李][a-z,;"'|]{0,6}( [A-Z][a-z,]{1,5})?z$/);
    await fc.assert(
      fc.asyncProperty(fc.array(name, { minLength: 1 }), async (names) => {
        const rows = names.map((each, index) => [each, `p${index}@example.org`]);
        const people = await read(Buffer.from(toCsv([['Name', 'Email'], ...rows])));
        expect(people).toEqual(rows.map(([each, email]) => `${each} <${email}>`));
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('never throws, and gives only names that can be stored', async () => {
    const piece = fc.constantFrom(
      ...'Name Email Ann a@b.org @ < > " , , ; \t \n \n | 1. Total \u202e'.split(' '),
      ' ',
    );
    const workbook = readFileSync(new URL('./fixtures/form.xlsx', import.meta.url));
    const damaged = fc
      .tuple(fc.nat(workbook.length - 1), fc.nat(255))
      .map(([at, byte]) => Uint8Array.from(workbook).with(at, byte));
    const text = fc.array(piece, { size: 'medium' }).map((pieces) => pieces.join(''));
    const source = fc.oneof({ arbitrary: text, weight: 6 }, fc.uint8Array({ size: 'medium' }), damaged);
    await fc.assert(
      fc.asyncProperty(source, async (each) => {
        const roster = await readRoster(each);
        if (!roster.ok) return expect(roster.error.code).toMatch(/^(FILE|ROSTER)_/);
        for (const { name, fault } of roster.value.people)
          if (!fault) expect(name).toMatch(/^\P{Cc}{1,80}$/u);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});
