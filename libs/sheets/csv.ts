import { stringify } from 'csv-stringify/sync';

/** CSV in which no text can become a formula. `readSheet` reads the same cells back. */
export function toCsv(rows: readonly (readonly (string | number | null)[])[]): string {
  return stringify([...rows], {
    escape_formulas: true,
    record_delimiter: 'windows',
    // Where a spreadsheet splits on one of these, what follows it could otherwise start a cell.
    quoted_match: /[;\t|\r\n]/,
    cast: { number: (value) => ({ value: String(value), escape_formulas: false }) },
  });
}
