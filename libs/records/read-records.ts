import { ok, type Result } from '@throwdown/kernel';
import { isBlank, readSheets, type Row } from '@throwdown/sheets';
import { hasThrows } from './celled-layout';
import { type GameRecord, gridFit, recordIn, type RecordOptions } from './read-record';
import { endsInThrow, wordsOf } from './spaced-layout';

/** One of the grids of a text or a workbook. */
interface FoundRecord {
  readonly sheet: string | undefined;
  /** Where it begins, if its sheet has several. */
  readonly row: number | undefined;
  read(): Result<GameRecord>;
}

const TITLE = /^(#+ )?(title\b|(game|match)(:| ?["“„']| #?\d))/i;
const HEADER = /^(\S+ )?(names?|players?) (r|rd\.? ?|round ?)?1\b/i;
const TALLY = /^(rocks?|papers?|scissors|no throws?|totals?|(ratings? )?dividends?):? \d/i;

/** Where each grid begins: after a table, a title or a header of rounds opens the next. */
function startsOf(rows: readonly Row[]): number[] {
  const starts = [0];
  let [played, tableEnd] = [0, 0];
  let opening: number | undefined;
  for (const [at, row] of rows.entries()) {
    const text = row.cells.filter(Boolean).join(' ');
    const [titled, headed] = [TITLE.test(text), HEADER.test(text)];
    if (titled || headed) {
      if (played < 2 || opening !== undefined) continue;
      // A header brings along all that stands above it, and a title only its own paragraph.
      const between = rows.slice(tableEnd, at);
      opening = tableEnd + 1 + (titled ? between.findLastIndex(isBlank) : between.findIndex(isBlank));
    } else if (hasThrows(row) || endsInThrow(wordsOf(row), 'RPS')) {
      if (opening !== undefined) starts.push(opening);
      played = opening === undefined ? played + 1 : 1;
      [opening, tableEnd] = [undefined, at + 1];
    } else if (opening === undefined && TALLY.test(text)) {
      tableEnd = at + 1;
    }
  }
  return starts;
}

/** Finds the grids that follow each other in a text, and those on every sheet of a workbook. */
export async function readRecords(
  source: string | Uint8Array,
  options: RecordOptions,
): Promise<Result<FoundRecord[]>> {
  const sheets = await readSheets(source, gridFit, options);
  if (!sheets.ok) return sheets;
  const found = sheets.value.flatMap((sheet) =>
    startsOf(sheet.rows).map((start, index, starts): FoundRecord => ({
      sheet: sheet.sheet,
      row: starts.length > 1 ? start + 1 : undefined,
      read() {
        // Earlier rows are blanked rather than dropped, so that a refusal names the row of the file.
        const rows = sheet.rows
          .slice(0, starts[index + 1])
          .map((row, at) => (at < start ? { ...row, cells: [], typed: [] } : row));
        return recordIn({ ...sheet, rows, warnings: index === 0 ? sheet.warnings : [] }, options);
      },
    })),
  );
  return ok(found);
}
