import { unwrap } from '@throwdown/kernel';
import { strToU8, zipSync } from 'fflate';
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
    const { rows, ...notes } = unwrap(await readSheet(bytes, undefined, { encoding: given }));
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
    expect(await readSheet(Buffer.from('Ann'), undefined, { encoding: given })).toMatchObject({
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

function workbook(rows: string, strings = ['Ann', ' ']) {
  const main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
  const kinds = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts = {
    'xl/workbook.xml': `<workbook ${main} xmlns:r="${kinds}"><sheets><sheet name="A" sheetId="1" r:id="s"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="s" Type="${kinds}/worksheet" Target="worksheets/sheet1.xml"/>
      <Relationship Id="t" Type="${kinds}/sharedStrings" Target="sharedStrings.xml"/></Relationships>`,
    'xl/sharedStrings.xml': `<sst ${main}>${strings.map((text) => `<si><t>${text}</t></si>`).join('')}</sst>`,
    'xl/worksheets/sheet1.xml': `<worksheet ${main}><sheetData>${rows}</sheetData></worksheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}

const ANN = '<c r="A1" t="s"><v>0</v></c>';

it.each([
  [
    'a space in its last row',
    `<row r="1">${ANN}</row><row r="1048576"><c r="A1048576" t="s"><v>1</v></c></row>`,
  ],
  ['a space in its last column', `<row r="1">${ANN}<c r="XFD1" t="inlineStr"><is><t> </t></is></c></row>`],
  ['a border on its last cell', `<row r="1">${ANN}</row><row r="1048576"><c r="XFD1048576" s="0"/></row>`],
  ['a height on its last row', `<row r="1">${ANN}</row><row r="1048576" ht="20"/>`],
])('makes no rows or cells for a workbook with %s', async (_, xml) => {
  expect(unwrap(await readSheet(workbook(xml))).rows).toEqual([
    { number: 1, cells: ['Ann'], typed: ['Ann'] },
  ]);
});

it('keeps the numbers of rows, and a space between two cells, when it trims a workbook', async () => {
  const third = '<c r="A3" t="s"><v>0</v></c><c r="B3" t="s"><v>1</v></c><c r="C3"><v>7</v></c>';
  const { rows } = unwrap(await readSheet(workbook(`<row r="1"/><row r="3">${third}</row>`)));
  expect(rows.at(-1)).toMatchObject({ number: 3, typed: ['Ann', ' ', '7'] });
});

it('makes no cells for the thousands of commas that a spreadsheet can leave after each row', async () => {
  const { rows } = unwrap(await readSheet(`Ann,R${','.repeat(16_382)}\n`.repeat(300)));
  expect(rows[299]).toEqual({ number: 300, cells: ['Ann', 'R'], typed: ['Ann', 'R'] });
});

it.each([
  ['50,000 rows', workbook('<row r="50001"><c r="A50001"><v>1</v></c></row>')],
  ['2,000,000 cells', workbook('<row r="200"><c r="XFD200"><v>1</v></c></row>')],
  ['2,000,000 cells', `a${','.repeat(19_000)}b\n`.repeat(250)],
])('names the limit of %s', async (limit, source) => {
  expect(await readSheet(source)).toMatchObject({ error: { message: expect.stringContaining(limit) } });
});

it.each([
  ['4.9 MB of commas', `${','.repeat(19_600)}\n`.repeat(250), 'FILE_EMPTY'],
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

it('gives way in a long file, and reads quoted cells wherever their lines fall', async () => {
  const typed = Array.from({ length: 700 }, (_, index) => [`Zoë ${index}`, 'one\n"two"\nthree']);
  const text = toCsv(typed).trimEnd();
  let rests = 0;
  const pace = { giveWay: async (): Promise<void> => void rests++ };
  const { rows } = unwrap(await readSheet(text, undefined, { pace }));
  expect(rows.map((row) => row.typed)).toEqual(typed);
  expect(rests).toBeGreaterThanOrEqual(3);
  expect(await readSheet(`${text}\nBo,"open`)).toMatchObject({
    error: { message: 'Row 701 opens a quotation mark that is never closed.' },
  });
});
