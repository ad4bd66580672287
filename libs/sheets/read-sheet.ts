import { ok, refuse, type Result } from '@throwdown/kernel';
import { type Fitness, splitLines } from './delimited';
import { decode, type Decoded } from './encoding';
import { MAX_BYTES, MAX_ROW_LENGTH, MAX_ROWS, TOO_MANY_ROWS } from './limits';
import { isBlank, type Row } from './row';
import { readWorkbook } from './workbook';

export interface Sheet extends Omit<Decoded, 'text'> {
  /** Blank ones included. */
  readonly rows: readonly Row[];
}

// A spreadsheet in which a far cell was once touched is saved with thousands of separators after each row.
const PADDING = /([,;\t|])(?<!\1\1)\1{99,}$/;

const EMPTY = refuse('FILE_EMPTY', 'There is nothing in it to read.');

const rowsWithSeveralCells: Fitness = (rows) => rows.filter((row) => row.cells.length > 1).length;

/**
 * Reads pasted text or a file's bytes: xlsx, or text in any usual encoding that is separated by commas,
 * semicolons, tabs or bars. `fitness` chooses the separator and the worksheet. Only a text file has an `encoding`.
 */
export async function readSheet(
  source: string | Uint8Array,
  fitness: Fitness = rowsWithSeveralCells,
  encoding?: string | null,
): Promise<Result<Sheet>> {
  if (Buffer.byteLength(source) > MAX_BYTES) return refuse('FILE_TOO_LARGE', 'It is over the limit of 5 MB.');
  if (typeof source === 'string') return fromText({ text: source, warnings: [] }, fitness);

  const bytes = Buffer.from(source.buffer, source.byteOffset, source.length);
  const signature = bytes.toString('hex', 0, 4);
  if (signature === '504b0304') return fromWorkbook(bytes, fitness);
  if (signature === 'd0cf11e0') {
    const message = 'This is an old or password-protected Office file. Save it as a plain .xlsx or as CSV.';
    return refuse('FILE_UNREADABLE', message);
  }
  const decoded = decode(bytes, encoding);
  return decoded.ok ? fromText(decoded.value, fitness) : decoded;
}

function fromText({ text, ...notes }: Decoded, fitness: Fitness): Result<Sheet> {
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
  const rows = splitLines(unfenced, fitness);
  if (!rows.ok) return rows;
  return rows.value.every(isBlank) ? EMPTY : ok({ rows: rows.value, ...notes });
}

async function fromWorkbook(bytes: Buffer, fitness: Fitness): Promise<Result<Sheet>> {
  const workbook = await readWorkbook(bytes);
  if (!workbook.ok) return workbook;
  const filled = workbook.value.filter(({ rows }) => !rows.every(isBlank));
  const sheet = filled.find(({ rows }) => fitness(rows) > 0) ?? filled[0];
  if (!sheet) return EMPTY;
  const warning = `The workbook has ${filled.length} sheets. Only "${sheet.name}" was read.`;
  return ok({ rows: sheet.rows, warnings: filled.length > 1 ? [warning] : [] });
}
