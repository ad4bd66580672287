import { ok, refuse, type Result } from '@throwdown/kernel';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { MAX_CELLS, MAX_ROWS, MAX_UNPACKED_BYTES, TOO_MANY_CELLS, TOO_MANY_ROWS } from './limits';
import { type Row, toRow } from './row';
import { trimWorksheet, viewOfWorkbook, visibleStrings } from './worksheet-xml';

export interface Worksheet {
  readonly name: string;
  readonly rows: Row[];
  /** It was in view when the workbook was saved. */
  readonly open: boolean;
  readonly hidden: boolean;
}

export async function readWorkbook(bytes: Buffer): Promise<Result<Worksheet[]>> {
  const { default: readExcelFile } = await import('read-excel-file/node');
  try {
    const parts = unpack(bytes);
    if (!parts.ok) return parts;
    // The reader gets only what was measured, whatever else the archive holds or claims.
    const sheets = await readExcelFile(Buffer.from(zipSync(parts.value, { level: 0 })), { trim: false });
    const { open, hidden } = viewOfWorkbook(strFromU8(parts.value['xl/workbook.xml'] ?? new Uint8Array()));
    return ok(
      sheets.map(({ sheet, data }) => ({
        name: sheet,
        open: sheet === open,
        hidden: hidden.includes(sheet),
        rows: data.map((cells, index) => toRow(cells.map(cellText), index)),
      })),
    );
  } catch {
    return refuse(
      'FILE_UNREADABLE',
      'The file is damaged, or is not an .xlsx workbook. Save it as .xlsx or CSV.',
    );
  }
}

/** The workbook's XML, unless it would take too much memory: a small file can unpack to gigabytes. */
function unpack(bytes: Buffer): Result<Record<string, Uint8Array>> {
  let unpacked = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, size, originalSize }) =>
      /\.(xml|rels)$/.test(name) && (unpacked += Math.max(size, originalSize)) <= MAX_UNPACKED_BYTES,
  });
  if (unpacked > MAX_UNPACKED_BYTES)
    return refuse('FILE_TOO_LARGE', 'The workbook is too large to read. Save the one sheet as CSV.');

  const named = (pattern: RegExp): [string, Uint8Array][] =>
    Object.entries(parts).filter(([name]) => pattern.test(name));
  const strings = named(/sharedStrings\.xml$/i).flatMap(([, xml]) => visibleStrings(strFromU8(xml)));
  let cells = 0;
  for (const [name, source] of named(/\.xml$/).filter(([, xml]) => Buffer.from(xml).includes('sheetData'))) {
    const { xml, rows, columns } = trimWorksheet(strFromU8(source), strings);
    if (rows > MAX_ROWS) return TOO_MANY_ROWS;
    if ((cells += rows * columns) > MAX_CELLS) return TOO_MANY_CELLS;
    parts[name] = strToU8(xml);
  }
  return ok(parts);
}

function cellText(value: unknown): string {
  return value instanceof Date ? value.toISOString().slice(0, 10) : String(value ?? '');
}
