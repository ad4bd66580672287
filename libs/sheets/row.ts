import { stripVTControlCharacters } from 'node:util';

export interface Row {
  /** As a spreadsheet or an editor shows it: from 1, counting blank rows. */
  readonly number: number;
  /** Trimmed, with each run of white space as one plain space. Trailing empty cells are dropped. */
  readonly cells: readonly string[];
  /** The cells before any tidying. */
  readonly typed: readonly string[];
}

export function toRow(typed: readonly string[], index: number): Row {
  const cells = typed.map(tidy);
  while (cells.at(-1) === '') cells.pop();
  return { number: index + 1, cells, typed };
}

export function isBlank(row: Row): boolean {
  return row.cells.length === 0;
}

function tidy(cell: string): string {
  if (/^\w*$/.test(cell)) return cell;
  return (
    stripVTControlCharacters(cell)
      .normalize('NFC')
      .replace(/[\u00ad\u200b\u2060\ufeff]/g, '')
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      // The two ways of keeping a spreadsheet from reading text as a formula or a number.
      .replace(/^'(?=[=+\-@＝＋－＠])/, '')
      .replace(/^="(.*)"$/, '$1')
  );
}

/** Two spellings of a name have the same key if they differ only in case, spacing or the kind of apostrophe. */
export function nameKey(name: string): string {
  return tidy(name).normalize('NFKC').toLowerCase().replace(/[‘’ʼ]/g, "'");
}

/** A header as it is compared: "Full_Name (as on your badge) *" and "FullName" are "full name". */
export function label(cell: string): string {
  return cell
    .replace(/\([^()]*\)/g, '')
    .replace(/(\p{Ll})(\p{Lu})|(\p{L})(\d)/gu, '$1$3 $2$4')
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
}

/** "row 3", or "rows 3, 8" with the first ten of many. */
export function listRows(numbers: readonly number[]): string {
  const more = numbers.length > 10 ? ` and ${numbers.length - 10} more` : '';
  return `${numbers.length > 1 ? 'rows' : 'row'} ${numbers.slice(0, 10).join(', ')}${more}`;
}
