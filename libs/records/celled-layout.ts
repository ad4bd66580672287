import { ok, refuse, type Result } from '@throwdown/kernel';
import type { Row } from '@throwdown/sheets';
import { isRowNumber, type Layout, type Line, refuseSecondTable, textOf } from './line';
import { type Alphabet, isMove, readRoundLabel } from './symbols';

interface Columns {
  readonly name: number;
  /** The column of each round that the header names. */
  readonly rounds: readonly number[];
  /** Where any further rounds start, if the header stops short and no other column follows. */
  readonly overflow: number | undefined;
}

/** Lays out a record whose cells are told apart: a spreadsheet, CSV, TSV or a Markdown table. */
export function celledLayout(rows: readonly Row[], alphabet: Alphabet): Result<Layout> {
  const sideways = sidewaysLayout(rows);
  if (sideways) return ok(sideways);

  const played = rows.filter((row) => hasThrows(row, alphabet));
  const [header, second] = rows.filter((row, index) => isHeader(row, rows[index + 1], played[0]));
  if (header && second) return refuseSecondTable(second.number);
  const body = played.filter((row) => row.number > (header?.number ?? 0));
  const columns = header ? headedColumns(header, body, alphabet) : ok(bareColumns(body, alphabet));
  if (!columns.ok) return columns;
  return ok({
    lines: rows.map((row) => toLine(row, columns.value, alphabet)),
    header: header && { row: header.number, rounds: columns.value.rounds.length },
    spaced: false,
  });
}

export function hasThrows({ cells }: Row, alphabet: Alphabet = 'LETTERS'): boolean {
  return cells.some((cell, column) => column > 0 && isMove(cell, alphabet));
}

/** `Name, 1, 2`, with its cells told apart. */
export function namesRounds(row: Row): boolean {
  return nameColumn(row) >= 0 && row.cells.some((cell) => readRoundLabel(cell) === 1);
}

/** A tally can count 1, 2 too, so below the first player only a row headed like one is a header. */
function isHeader(row: Row, next: Row | undefined, firstPlayer: Row | undefined): boolean {
  if (!row.cells.some((cell) => readRoundLabel(cell) === 1) || hasThrows(row, 'RPS')) return false;
  if (nameColumn(row) >= 0) return true;
  const counts = row.cells.some((cell) => readRoundLabel(cell) === 2);
  return (
    row.number < (firstPlayer?.number ?? 0) &&
    (counts || next === firstPlayer) &&
    !isRowNumber(row.cells[0] ?? '')
  );
}

function nameColumn(header: Row): number {
  return header.cells.findIndex((cell) => /^(player[ _]?)?names?:?$|^players?:?$/i.test(cell));
}

function headedColumns(header: Row, body: readonly Row[], alphabet: Alphabet): Result<Columns> {
  const labelled = header.cells
    .flatMap((cell, column) => {
      const round = readRoundLabel(cell);
      return round === undefined ? [] : [{ round, column }];
    })
    .sort((a, b) => a.round - b.round);
  const stray = labelled.findIndex(({ round }, index) => round !== index + 1);
  if (stray >= 0) {
    const message = `Row ${header.number}: the header should name rounds 1, 2, 3 and so on, each once, but has ${labelled[stray]?.round} where ${stray + 1} is due.`;
    return refuse('RECORD_UNREADABLE', message);
  }
  // A header pasted from a web page may have no cell above the row numbers, or above the names.
  const first = Math.min(...labelled.map(({ column }) => column));
  const numbered = body.every(({ cells }) => isRowNumber(cells[0] ?? ''));
  const namesUnderRounds = body.every(({ cells }) => cells[first] && !isMove(cells[first], alphabet));
  const shift = namesUnderRounds && first === Number(numbered) && nameColumn(header) < first ? 1 : 0;

  const rounds = labelled.map(({ column }) => column + shift);
  const named = nameColumn(header);
  const end = Math.max(...rounds) + 1;
  return ok({
    name: named >= 0 ? named + shift : firstTextColumn(body, first + shift),
    rounds,
    overflow: header.cells.length + shift === end ? end : undefined,
  });
}

function firstTextColumn(body: readonly Row[], before: number): number {
  for (let column = 0; column < before; column++) {
    if (body.some(({ cells }) => !isRowNumber(cells[column] || '0'))) return column;
  }
  return before - 1;
}

function bareColumns(body: readonly Row[], alphabet: Alphabet): Columns {
  const first = Math.max(0, body[0]?.cells.findIndex(Boolean) ?? 0);
  const numbered =
    body.every(({ cells }) => isRowNumber(cells[first] ?? '')) &&
    body.some(({ cells }) => !isMove(cells[first + 1] ?? '', alphabet));
  const name = first + Number(numbered);
  return { name, rounds: [], overflow: name + 1 };
}

function toLine(row: Row, { name, rounds, overflow }: Columns, alphabet: Alphabet): Line {
  // A lone space is a throw in Word RPS, unless the row pads its other cells too.
  const unpadded = alphabet === 'LETTERS' && row.typed.every((cell) => cell === ' ' || cell === cell.trim());
  const last = row.cells.length;
  const cellAt = (column: number): string =>
    unpadded && row.typed[column] === ' ' && column < last ? '_' : (row.cells[column] ?? '');
  const further = overflow === undefined ? [] : row.cells.slice(overflow).map((_, i) => cellAt(overflow + i));
  // Past the header, anything but a throw is a remark.
  const beyond = rounds.length === 0 || further.some((cell) => isMove(cell, alphabet)) ? further : [];
  return {
    row: row.number,
    text: textOf(row),
    name: row.cells[name] ?? '',
    cells: [...rounds.map(cellAt), ...beyond],
    numbered: name > 0 && isRowNumber(row.cells[0] ?? ''),
  };
}

/** A table headed `Round, Ann, Bob`, with a row for each round. */
function sidewaysLayout(rows: readonly Row[]): Layout | undefined {
  const top = rows.findIndex(
    ({ cells }, index) =>
      /^rounds?$/i.test(cells[0] ?? '') &&
      cells.length > 2 &&
      readRoundLabel(cells[1] ?? '') === undefined &&
      readRoundLabel(rows[index + 1]?.cells[0] ?? '') === 1,
  );
  const header = rows[top];
  if (!header) return undefined;
  const rounds = rows.slice(top + 1).filter(({ cells }) => readRoundLabel(cells[0] ?? '') !== undefined);
  const players = header.cells.slice(1).map((name, index) => {
    const cells = rounds.map((round) => round.cells[index + 1] ?? '');
    return { row: header.number, text: name, name, cells, numbered: true };
  });
  const above = rows.slice(0, top + 1).map((row) => {
    return { row: row.number, text: textOf(row), name: '', cells: [], numbered: false };
  });
  return {
    lines: [...above, ...players],
    header: { row: header.number, rounds: rounds.length },
    spaced: false,
    roundRows: rounds.map((round) => round.number),
  };
}
