import { unwrap } from '@throwdown/kernel';
import { zipSync } from 'fflate';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { MAX_BYTES, readSheet, toCsv } from './index';

async function cellsOf(source: string | Uint8Array): Promise<(readonly string[])[]> {
  const { rows } = unwrap(await readSheet(source));
  return rows.map(({ cells }) => cells).filter((cells) => cells.length > 0);
}

it.each([
  ['utf-8', true],
  ['utf-16le', true],
  ['utf-16le', false],
  ['utf-16be', true],
  ['windows-1252', false],
])('reads %s (byte-order mark: %s)', async (encoding, addBOM) => {
  const bytes = iconv.encode('Zoë Müller;R\r\nJosé Núñez;S\r\n', encoding, { addBOM });
  expect(await cellsOf(bytes)).toEqual([
    ['Zoë Müller', 'R'],
    ['José Núñez', 'S'],
  ]);
});

describe('encodings', () => {
  const POLISH = ['Łukasz Żak', 'Małgorzata Dąbrowska'];
  const CZECH = ['Jiří Dvořák', 'Šárka Růžičková'];
  const RUSSIAN = ['Иван Петров', 'Ольга Смирнова'];
  const WESTERN = ['José Núñez', 'Søren O’Neil', 'Hélène Weiß'];

  async function read(names: string[], savedAs: string, given?: string) {
    const bytes = iconv.encode(names.join('\r\n'), savedAs);
    const { rows, ...notes } = unwrap(await readSheet(bytes, undefined, given));
    return { names: rows.map(({ cells }) => cells[0]), ...notes };
  }

  it.each(['utf-8', 'utf-16', 'utf-32'])('reads any language in %s, with no warning', async (savedAs) => {
    const name = fc.constantFrom(
      ...POLISH,
      ...CZECH,
      ...RUSSIAN,
      ...WESTERN,
      'Zoë',
      'Anders Andersen',
      'Karen',
    );
    await fc.assert(
      fc.asyncProperty(fc.array(name, { minLength: 1, maxLength: 5 }), async (names) => {
        expect(await read(names, savedAs)).toEqual({ names, warnings: [] });
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  it.each([
    ['windows-1250', POLISH],
    ['iso-8859-2', POLISH],
    ['windows-1250', CZECH],
    ['windows-1251', RUSSIAN],
    ['koi8-r', RUSSIAN],
    ['windows-1252', WESTERN],
    ['macintosh', WESTERN],
    ['shift_jis', ['山田太郎', '佐藤花子']],
  ])('names its guess at %s and the remedy, and reads %j when told', async (savedAs, names) => {
    expect(await read(names, savedAs)).toMatchObject({
      guessedEncoding: 'windows-1252',
      warnings: [expect.stringMatching(/read as windows-1252.*name its encoding/)],
    });
    expect(await read(names, savedAs, savedAs)).toEqual({ names, warnings: [] });
  });

  it.each(['utf-8', 'windows-1252'])('finds one accent at the end of a long file in %s', async (savedAs) => {
    const { names } = await read([...Array(1000).fill('Ann'.repeat(100)), ...WESTERN], savedAs);
    expect(names.slice(1000)).toEqual(WESTERN);
  });

  it('does not silently take a stray NUL for UTF-16', async () => {
    const sheet = await readSheet(Buffer.from('Name,1,2\nZo\0ë,R,P\nJosé,R,R\n'));
    expect(sheet.ok ? sheet.value.warnings[0] : sheet.error.message).toMatch(/guessed|NUL/);
  });

  it('warns when the file is not in the encoding that was given', async () => {
    expect((await read(POLISH, 'windows-1250', 'utf-8')).warnings).toEqual([
      expect.stringContaining('could not be read as utf-8'),
    ]);
  });

  it.each(['klingon', '', 'base64', '__proto__', 'constructor'])('refuses the encoding %j', async (given) => {
    expect(await readSheet(Buffer.from('Ann'), undefined, given)).toMatchObject({
      error: { code: 'UNKNOWN_ENCODING', field: 'encoding' },
    });
  });
});

it('writes no formula, and reads back what it wrote', async () => {
  const rows = [['=1+1', '+1', '-1/2', '@A1', 'a;=2', 'Ruiz, "Zoë"']];
  const csv = toCsv(rows);
  expect(csv).toBe(`'=1+1,'+1,'-1/2,'@A1,"a;=2","Ruiz, ""Zoë"""\r\n`);
  expect(await cellsOf(csv)).toEqual(rows);
});

it.each([
  ['a byte over 5 MB', 'x'.repeat(MAX_BYTES + 1), 'FILE_TOO_LARGE'],
  [
    'a workbook that unpacks to too much',
    zipSync({ 'xl/a.xml': new Uint8Array(41 * 2 ** 20) }, { level: 1 }),
    'FILE_TOO_LARGE',
  ],
  ['a zip file that is no workbook', zipSync({ 'a.txt': new Uint8Array(1) }), 'FILE_UNREADABLE'],
  ['a PDF', '%PDF-1.7', 'FILE_UNREADABLE'],
  ['an unclosed quotation mark', 'a,b\n"c,d', 'FILE_UNREADABLE'],
  ['blank lines', ' \n\n', 'FILE_EMPTY'],
])('refuses %s', async (_, source, code) => {
  expect(await readSheet(source)).toMatchObject({ error: { code } });
});
