import { ok, refuse, type Result } from '@throwdown/kernel';
import { type Fitness, type Pacer, splitLines } from './delimited';
import { decode, type Decoded } from './encoding';
import { MAX_BYTES, MAX_ROW_LENGTH, MAX_ROWS, TOO_MANY_ROWS } from './limits';
import { isBlank, type Row } from './row';
import type { Upload } from './upload';
import { readWorkbook, type Worksheet } from './workbook';

export interface Sheet extends Omit<Decoded, 'text'> {
  /** Blank ones included. */
  readonly rows: readonly Row[];
  /** In a workbook: the name of this sheet, and of all that could be chosen. */
  readonly sheet?: string;
  readonly sheets?: readonly string[];
}

export type SheetChoice = Pick<Upload, 'encoding' | 'sheet'> & { readonly pace?: Pacer };

const ZIP = '504b0304';

// A spreadsheet in which a far cell was once touched is saved with thousands of separators after each row.
const PADDING = /([,;\t|])(?<!\1\1)\1{99,}$/;

const TOO_MANY_BYTES = refuse('FILE_TOO_LARGE', 'It is over the limit of 5 MB.');
const EMPTY = refuse('FILE_EMPTY', 'There is nothing in it to read.');

const rowsWithSeveralCells: Fitness = (rows) => rows.filter((row) => row.cells.length > 1).length;

/**
 * Reads pasted text or a file's bytes: xlsx, or text in any usual encoding that is separated by commas,
 * semicolons, tabs or bars. `fitness` chooses the separator. A workbook opens at the sheet that it was saved on,
 * unless only another one fits.
 */
export async function readSheet(
  source: string | Uint8Array,
  fitness: Fitness = rowsWithSeveralCells,
  { encoding, sheet, pace }: SheetChoice = {},
): Promise<Result<Sheet>> {
  if (Buffer.byteLength(source) > MAX_BYTES) return TOO_MANY_BYTES;
  if (typeof source === 'string') return fromText({ text: source, warnings: [] }, fitness, pace);

  const bytes = Buffer.from(source.buffer, source.byteOffset, source.length);
  const signature = bytes.toString('hex', 0, 4);
  if (signature === ZIP) return fromWorkbook(bytes, fitness, sheet);
  if (signature === 'd0cf11e0') {
    const message = 'This is an old or password-protected Office file. Save it as a plain .xlsx or as CSV.';
    return refuse('FILE_UNREADABLE', message);
  }
  const decoded = decode(bytes, encoding);
  return decoded.ok ? fromText(decoded.value, fitness, pace) : decoded;
}

/** Like `readSheet`, but of a workbook it gives every sheet that fits. */
export async function readSheets(
  source: string | Uint8Array,
  fitness: Fitness,
  { encoding }: Pick<Upload, 'encoding'>,
): Promise<Result<Sheet[]>> {
  if (typeof source === 'string' || Buffer.from(source.subarray(0, 4)).toString('hex') !== ZIP) {
    const only = await readSheet(source, fitness, { encoding });
    return only.ok ? ok([only.value]) : only;
  }
  if (source.length > MAX_BYTES) return TOO_MANY_BYTES;
  const shown = await shownSheets(Buffer.from(source));
  if (!shown.ok) return shown;
  const fitting = shown.value.filter(({ rows }) => fitness(rows) > 0);
  const chosen = fitting.length > 0 ? fitting : shown.value.slice(0, 1);
  const warnings = shown.value.flatMap((each) =>
    chosen.includes(each) ? [] : `The sheet "${each.name}" was skipped.`,
  );
  return ok(
    chosen.map(({ name, rows }, index) => ({ sheet: name, rows, warnings: index === 0 ? warnings : [] })),
  );
}

async function fromText({ text, ...notes }: Decoded, fitness: Fitness, pace?: Pacer): Promise<Result<Sheet>> {
  if (text.includes('\0')) {
    return refuse(
      'FILE_UNREADABLE',
      'It holds NUL characters, so it is damaged or not text. Save it as .xlsx or CSV.',
    );
  }
  if (/^(%PDF|\{\\rtf|\s*<(!doctype|html|\?xml))/i.test(text)) {
    return refuse('FILE_UNREADABLE', 'This is not plain text or a spreadsheet. Save it as .xlsx or CSV.');
  }
  const lines = text
    .replace(/^\ufeff+/, '')
    .split(/\r{0,2}\n|[\r\u2028]/, MAX_ROWS + 1)
    .map((line) => line.replace(PADDING, ''));
  if (lines.length > MAX_ROWS) return TOO_MANY_ROWS;
  const long = lines.findIndex((line) => line.length > MAX_ROW_LENGTH);
  if (long >= 0) return refuse('FILE_TOO_LARGE', `Row ${long + 1} is over the limit of 20,000 characters.`);
  const unfenced = lines.map((line) => (/^```\w*\s*$/.test(line) ? '' : line));
  const rows = await splitLines(unfenced, fitness, pace);
  if (!rows.ok) return rows;
  return rows.value.every(isBlank) ? EMPTY : ok({ rows: rows.value, ...notes });
}

async function shownSheets(bytes: Buffer): Promise<Result<Worksheet[]>> {
  const workbook = await readWorkbook(bytes);
  if (!workbook.ok) return workbook;
  const shown = workbook.value.filter(({ rows, hidden }) => !hidden && !rows.every(isBlank));
  return shown.length > 0 ? ok(shown) : EMPTY;
}

async function fromWorkbook(bytes: Buffer, fitness: Fitness, wanted?: string | null): Promise<Result<Sheet>> {
  const shown = await shownSheets(bytes);
  if (!shown.ok) return shown;
  const sheets = shown.value.map(({ name }) => name);
  const openFirst = shown.value.toSorted((a, b) => Number(b.open) - Number(a.open));
  const chosen =
    wanted == null
      ? (openFirst.find(({ rows }) => fitness(rows) > 0) ?? openFirst[0])
      : openFirst.find(({ name }) => name.trim().toLowerCase() === wanted.trim().toLowerCase());
  if (!chosen) {
    const names = sheets.map((name) => `"${name}"`).join(', ');
    return refuse(
      'UNKNOWN_SHEET',
      `The workbook has no such sheet with anything in it. It has ${names}.`,
      'sheet',
    );
  }
  const warning = `The workbook has ${sheets.length} sheets. Only "${chosen.name}" was read.`;
  const warnings = sheets.length > 1 && wanted == null ? [warning] : [];
  return ok({ rows: chosen.rows, sheet: chosen.name, sheets, warnings });
}
