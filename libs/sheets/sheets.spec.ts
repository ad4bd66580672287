import { unwrap } from '@throwdown/kernel';
import { zipSync } from 'fflate';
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
