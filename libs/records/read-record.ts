import { type GameId, ok, refuse, type Result } from '@throwdown/kernel';
import { CHALLENGE } from '@throwdown/referee';
import { nameKey, readSheet, type Row, type Sheet, type SheetChoice } from '@throwdown/sheets';
import { celledLayout, hasThrows, namesRounds } from './celled-layout';
import type { DateOrder } from './dates';
import { type Heading, readHeading } from './heading';
import { clip, type Layout, type Line } from './line';
import { endsInThrow, spacedLayout, wordsOf } from './spaced-layout';
import { type Alphabet, isMove, isSpelledThrow, readSymbol } from './symbols';
import { findTable, skippedRows, type Table } from './table';

export interface RecordOptions extends SheetChoice {
  readonly game?: GameId | null;
  readonly dateOrder?: DateOrder | null;
}

/** A record as it was written down. Nothing has checked it against the rules yet. */
export interface GameRecord extends Heading, Pick<Layout, 'spaced' | 'roundRows'>, Omit<Sheet, 'rows'> {
  readonly game: GameId;
  /** Their cells are in the usual form where one was recognised, and as typed where not. */
  readonly players: readonly Line[];
  readonly tallies: readonly Line[];
}

const HEADER_WEIGHT = 6;

/** Reads a grid of players by rounds, from pasted text or the bytes of a text, CSV or xlsx file. */
export async function readRecord(
  source: string | Uint8Array,
  options: RecordOptions = {},
): Promise<Result<GameRecord>> {
  const sheet = await readSheet(source, gridFit, options);
  return sheet.ok ? recordIn(sheet.value, options) : sheet;
}

export function gridFit(rows: readonly Row[]): number {
  return Math.max(celledFit(rows), spacedFit(rows));
}

export function recordIn(sheet: Sheet, options: RecordOptions): Result<GameRecord> {
  // Any letter is a throw in a game for two. In a larger one, the X of "Malcolm X" is part of a name.
  let read = readTable(sheet.rows, 'LETTERS');
  if (!read.ok || read.value.players.length !== 2) read = readTable(sheet.rows, 'RPS');
  if (!read.ok) return read;
  const table = read.value;
  const heading = readHeading(table, options.dateOrder ?? undefined);
  if (!heading.ok) return heading;

  const fault = faultOf(table);
  if (fault) return fault;
  const players = table.players.map((line) => ({ ...line, cells: usualCells(line, table.players) }));
  return ok({
    ...heading.value,
    game: options.game ?? heading.value.game ?? gameOf(players),
    players,
    tallies: table.tallies,
    spaced: table.spaced,
    roundRows: table.roundRows,
    guessedEncoding: sheet.guessedEncoding,
    sheet: sheet.sheet,
    sheets: sheet.sheets,
    warnings: [...sheet.warnings, ...heading.value.warnings, ...skippedRows(table)],
  });
}

/** Cells that are told apart are surer evidence than words, so they count double. */
function celledFit(rows: readonly Row[]): number {
  // "Ann: R, P, S" is a name and a list, not three cells.
  const played = rows.filter(
    (row) => hasThrows(row) && !isMove(/: (.+)/.exec(row.cells[0] ?? '')?.[1] ?? ''),
  ).length;
  // Such a header outweighs any titles above it that happen to end like a throw.
  return 2 * played + (played > 0 && rows.some(namesRounds) ? HEADER_WEIGHT : 0);
}

function spacedFit(rows: readonly Row[]): number {
  return rows.filter((row) => endsInThrow(wordsOf(row))).length;
}

function readTable(rows: readonly Row[], alphabet: Alphabet): Result<Table & Layout> {
  const layout = (celledFit(rows) > spacedFit(rows) ? celledLayout : spacedLayout)(rows, alphabet);
  return layout.ok ? ok({ ...layout.value, ...findTable(layout.value, alphabet) }) : layout;
}

function faultOf({ players, header, spaced }: Table & Layout): Result<never> | undefined {
  if (!players.some(({ cells }) => cells.some((cell) => isMove(cell)))) {
    const message =
      'No throws were found. Give a row for each player: the name, then a throw for each round, such as "Ann, R, P, S".';
    return refuse('RECORD_UNREADABLE', message);
  }
  const rowsByName = new Map<string, number>();
  for (const { row, name, cells } of players) {
    if (!name) return refuse('RECORD_UNREADABLE', `Row ${row} has no name.`);
    const earlier = rowsByName.get(nameKey(name));
    if (earlier !== undefined) {
      const message = `Row ${row}: ${clip(name)} is also in row ${earlier}. Give each player one row and a name of their own.`;
      return refuse('DUPLICATE_PLAYER', message);
    }
    rowsByName.set(nameKey(name), row);
    // A challenge may follow the last round without a heading of its own.
    const throws = cells.filter((cell) => isMove(cell) && readSymbol(cell, 'RPS') !== CHALLENGE).length;
    if (spaced && header && throws > header.rounds) {
      const message =
        `Row ${row}, round ${header.rounds + 1}: ${clip(name)} has more throws than the header has rounds. ` +
        `If "${cells[0]}" is part of the name, put commas or tabs between the cells.`;
      return refuse('RECORD_UNREADABLE', message);
    }
  }
  return undefined;
}

function usualCells(line: Line, players: readonly Line[]): string[] {
  const opponent = players.length === 2 ? players.find((each) => each !== line) : undefined;
  const cells = line.cells.map((cell, index) => {
    // An answer may be any word, "out" and "stone" among them.
    const isAnswer = readSymbol(opponent?.cells[index] ?? '', 'RPS') === CHALLENGE && /^\p{L}+$/u.test(cell);
    return isAnswer ? cell : (readSymbol(cell, 'LETTERS') ?? cell);
  });
  while (cells.at(-1) === '') cells.pop();
  return cells;
}

function gameOf(players: readonly Line[]): GameId {
  if (players.length !== 2) return 'DIPLOMATIC_RPS';
  const cells = players.flatMap((player) => player.cells);
  if (cells.includes(CHALLENGE)) return 'WORD_RPS';
  const spells = cells.some((cell) => /^[A-OQT-Z_]$/.test(cell)) && !cells.some(isSpelledThrow);
  return spells ? 'WORD_RPS' : 'DIPLOMATIC_RPS';
}
