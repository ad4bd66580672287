// A stray space, or a border, in a sheet's last row or column makes the reader fill in every cell up to it.
// So each sheet is cut down to what a person sees, and measured, before it is read.
import { Parser } from 'htmlparser2';

export interface Trimmed {
  readonly xml: string;
  readonly rows: number;
  readonly columns: number;
}

const localName = (tag: string): string => tag.slice(tag.indexOf(':') + 1);

/** For each of a workbook's shared strings, whether it shows anything. */
export function visibleStrings(xml: string): boolean[] {
  const visible: boolean[] = [];
  const handler = {
    onopentagname: (tag: string) => void (localName(tag) === 'si' && visible.push(false)),
    ontext: (text: string) => void (text.trim() && (visible[visible.length - 1] = true)),
  };
  new Parser(handler, { xmlMode: true }).end(xml);
  return visible;
}

/** From the workbook's own XML: the sheet that was in view when it was saved, and those that are hidden. */
export function viewOfWorkbook(xml: string): { open: string | undefined; hidden: string[] } {
  const sheets: Record<string, string>[] = [];
  let activeTab: string | undefined;
  const onopentag = (tag: string, attributes: Record<string, string>): void => {
    if (localName(tag) === 'workbookView') activeTab ??= attributes['activeTab'];
    if (localName(tag) === 'sheet') sheets.push(attributes);
  };
  new Parser({ onopentag }, { xmlMode: true }).end(xml);
  return {
    open: sheets[Number(activeTab ?? 0)]?.['name'],
    hidden: sheets.flatMap(({ name = '', state = '' }) => (/hidden/i.test(state) ? name : [])),
  };
}

/** Drops the rows that show nothing, and from the others the cells after the last that shows something. */
export function trimWorksheet(xml: string, visibleStrings: readonly boolean[]): Trimmed {
  const kept: string[] = [];
  let [copiedTo, rows, columns] = [0, 0, 0];
  let row = { number: 0, start: 0, visibleTo: 0 };
  let cell = { column: 0, shared: false, text: '' };

  function cut(from: number, to: number): void {
    kept.push(xml.slice(copiedTo, from));
    copiedTo = to;
  }

  const parser: Parser = new Parser(
    {
      onopentag(tag, { r, t }) {
        const name = localName(tag);
        if (name === 'row') {
          row = { number: r ? Number(r) : row.number + 1, start: parser.startIndex, visibleTo: 0 };
          cell = { column: 0, shared: false, text: '' };
        } else if (name === 'c') {
          cell = { column: r ? columnOf(r) : cell.column + 1, shared: t === 's', text: '' };
          if (r) row.number = Number(r.replace(/^\D*/, ''));
        }
      },
      ontext: (text) => void (cell.text += text),
      onclosetag(tag) {
        const name = localName(tag);
        if (
          name === 'c' &&
          cell.text.trim() &&
          (!cell.shared || visibleStrings[Number(cell.text)] !== false)
        ) {
          row.visibleTo = parser.endIndex + 1;
          [rows, columns] = [Math.max(rows, row.number), Math.max(columns, cell.column)];
        } else if (name === 'row') {
          if (row.visibleTo) cut(row.visibleTo, parser.startIndex);
          else cut(row.start, parser.endIndex + 1);
        }
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
  return { xml: kept.join('') + xml.slice(copiedTo), rows, columns };
}

function columnOf(address: string): number {
  return [...address.replace(/\d.*/s, '')].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
}
