import { ok, refuse, type Result } from '@throwdown/kernel';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { type Row, toRow } from './row';

export interface Worksheet {
  readonly name: string;
  readonly rows: Row[];
}

const MAX_UNPACKED_BYTES = 40 * 1024 * 1024;
const MAX_CELLS = 2_000_000;

export async function readWorkbook(bytes: Buffer): Promise<Result<Worksheet[]>> {
  const { default: readExcelFile } = await import('read-excel-file/node');
  try {
    const parts = unpack(bytes);
    if (!parts) {
      return refuse('FILE_TOO_LARGE', 'The workbook is too large to read. Save the one sheet as CSV.');
    }
    // The reader gets only what was measured, whatever else the archive holds or claims.
    const sheets = await readExcelFile(Buffer.from(zipSync(parts, { level: 0 })), { trim: false });
    return ok(
      sheets.map(({ sheet, data }) => ({
        name: sheet,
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
function unpack(bytes: Buffer): Record<string, Uint8Array> | undefined {
  let unpacked = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, size, originalSize }) =>
      /\.(xml|rels)$/.test(name) && (unpacked += Math.max(size, originalSize)) <= MAX_UNPACKED_BYTES,
  });
  if (unpacked > MAX_UNPACKED_BYTES) return undefined;
  const sheets = Object.entries(parts).filter(([name]) => name.includes('worksheets/'));
  const cells = sheets.reduce((sum, [, xml]) => sum + area(strFromU8(xml)), 0);
  return cells > MAX_CELLS ? undefined : parts;
}

/** The reader fills in every cell up to the farthest one. */
function area(xml: string): number {
  let [width, height] = [1, 0];
  for (const [, letters = '', row] of xml.matchAll(/\sr=["']([A-Z]*)(\d+)["']/g)) {
    const column = [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
    width = Math.max(width, column);
    height = Math.max(height, Number(row));
  }
  return width * height;
}

function cellText(value: unknown): string {
  return value instanceof Date ? value.toISOString().slice(0, 10) : String(value ?? '');
}
