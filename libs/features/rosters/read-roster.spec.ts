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
  'Timestamp,TournamentID,PlayerName,Email\n3/1/2027 9:00:00,spring-open,Ann Lee,ann@example.org\n3/1/2027 9:10:00,spring-open,Bo,',
  'Event,Code,Called,Email\nOpen,x7,Ann Lee,ann@example.org\nOpen,k2,Bo,',
  'spring-open,Ann Lee,ann@example.org\nspring-open,Bo,',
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

it('never takes a column of identical values for names, whatever its header', async () => {
  const roster = unwrap(await readRoster('Name,Entered\nOpen,Ann\nOpen,Bo\nOpen,Cy'));
  expect(roster.people.map(({ name }) => name)).toEqual(['Ann', 'Bo', 'Cy']);
  expect(roster.columns.map(({ guessed }) => guessed)).toEqual([false, true]);
  expect(roster.warnings).toEqual([expect.stringContaining('column 2 is a guess')]);
  expect(await read('First name,Last name\nMia,Holt\nLeo,Holt\nIda,Holt')).toEqual([
    'Mia Holt',
    'Leo Holt',
    'Ida Holt',
  ]);
});

it('opens a workbook at the sheet it was saved on, or at the one that is chosen', async () => {
  const bytes = readFileSync(new URL('./fixtures/sheet-per-year.xlsx', import.meta.url));
  expect(unwrap(await readRoster(bytes))).toMatchObject({
    sheet: '2027',
    sheets: ['2025', '2027'],
    people: [{ name: 'Ann Lee' }],
  });
  expect(await read(bytes, { sheet: '2025' })).toEqual(['Old Member <old@example.org>']);
  expect(await readRoster(bytes, { sheet: '2026' })).toMatchObject({
    error: { code: 'UNKNOWN_SHEET', field: 'sheet' },
  });
});

it('keeps division, seed and squad, and says which seeds are no numbers', async () => {
  const { people, warnings } = unwrap(
    await readRoster('Team,Name,Seed #,Section\nReds,Ann,#2,Open\n-,Bo,top,Junior'),
  );
  expect(people.map(({ placement }) => placement)).toEqual([
    { division: 'Open', seed: 2, squad: 'Reds' },
    { division: 'Junior', seed: null, squad: null },
  ]);
  expect(warnings).toEqual([expect.stringMatching(/unseeded.*row 3/)]);
});

it.each([
  ['', 'FILE_EMPTY'],
  ['Event,Email\nOpen,a@example.org\nOpen,b@example.org\nOpen,c@example.org', 'ROSTER_UNREADABLE'],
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
    const text = Array.from({ length: rows }, (_, row) => `a${'@'.repeat(length)} b${row}`).join('\n');
    expect(await read(text)).toHaveLength(rows);
  }
});

describe('fuzzing', () => {
  it('gives back any names that were written as CSV', async () => {
    const name = fc.stringMatching(/^[=+A-Zé李][a-z,;"'|]{0,6}( [A-Z][a-z,]{1,5})?z$/);
    await fc.assert(
      fc.asyncProperty(fc.uniqueArray(name, { minLength: 1 }), async (names) => {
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
