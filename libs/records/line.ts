import { refuse, type Refused } from '@throwdown/kernel';
import type { Row } from '@throwdown/sheets';

/** A row of a record, taken apart as if it were a player's. */
export interface Line {
  readonly row: number;
  /** The whole row. */
  readonly text: string;
  readonly name: string;
  /** As typed, from round 1. */
  readonly cells: readonly string[];
  /** Whether it starts with a row number, in a table that has them. */
  readonly numbered: boolean;
}

/** A record's rows, before it is known which of them are players. */
export interface Layout {
  readonly lines: readonly Line[];
  /** The row that numbers the rounds, and how many it names. */
  readonly header: { readonly row: number; readonly rounds: number } | undefined;
  /** Only spaces part the cells, so blank ones have collapsed and the end of a name is a guess. */
  readonly spaced: boolean;
  /** The row of each round, where rounds run down the page and players across. */
  readonly roundRows?: readonly number[];
}

export function textOf(row: Row): string {
  return row.cells.filter(Boolean).join(' ');
}

export function isRowNumber(typed: string): boolean {
  return /^#?\d+(\.0*|\))?$/.test(typed);
}

/** Short enough to quote in a message. */
export function clip(typed: string): string {
  return typed.length > 40 ? `${typed.slice(0, 40)}…` : typed;
}

export function refuseSecondTable(row: number): Refused {
  return refuse('RECORD_UNREADABLE', `Row ${row} starts a second table. Give one game at a time.`);
}
