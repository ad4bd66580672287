import { ok, refuse, type Result } from '@throwdown/kernel';
import type { Row } from '@throwdown/sheets';

/** Where a roster keeps what. Columns are counted from 0. */
export interface Layout {
  readonly header: Row | null;
  /** Two of them for a first and a last name. */
  readonly names: readonly number[];
  readonly email: number | null;
}

/** Counted from 1. */
export interface ColumnChoice {
  readonly nameColumn?: number | null;
  readonly emailColumn?: number | null;
}

const EMAIL = /\b(e ?mails?|courriel|correo)\b|^mail( address)?$/;
const FIRST_NAME = /^(your )?((first|given|fore) ?name|first|vorname|prénom|voornaam|nombre)$/;
const LAST_NAME = /^(your )?((last|family|sur) ?name|last|nachname|nom|achternaam|apellidos?)$/;
// A gamer tag comes before a real name, which its owner may not want on a public table.
const TAG = /^gamer ?tag$/;
const WHOLE_NAME =
  /^((what is |what s )?your |full ?|display ?|player s? ?|participant |attendee |member |entrant )*names?$/;
const OTHER_NAME =
  /^((player|participant|attendee|member|entrant)s?|nick ?name|user ?name|short gamer ?tag|handle|alias|tag|nom|nombre|nome|naam|spieler)$/;
const SOMEONE_ELSES = /\b(parent|guardian|emergency|captain|team|club|opt|consent|subscribe)/;
const HEADER_WITHIN_ROWS = 12;
const LONE_HEADER_WITHIN_ROWS = 4;

export function hasAddress(cell: string): boolean {
  return /[^\s@]@[^\s@]/.test(cell);
}

/** "Full_Name (as on your badge) *" is "full name". */
function label(cell: string): string {
  return cell
    .toLowerCase()
    .replace(/\([^()]*\)/g, '')
    .replace(/[^\p{L}]+/gu, ' ')
    .trim();
}

function namesIn({ cells }: Row): number[] {
  // "Player 2" is somebody's name.
  const labels = cells.map((cell) => (/\d/.test(cell) ? '' : label(cell)));
  const find = (pattern: RegExp): number => labels.findIndex((each) => pattern.test(each));
  const [tag, whole, first, last] = [find(TAG), find(WHOLE_NAME), find(FIRST_NAME), find(LAST_NAME)];
  const choices = [
    [tag],
    [first, last],
    [first, whole],
    [whole, last],
    [whole],
    [find(OTHER_NAME)],
    [first],
    [last],
  ];
  return choices.find((columns) => !columns.includes(-1)) ?? [];
}

function emailsIn({ cells }: Row): number[] {
  const labels = cells.map(label);
  return [...labels.keys()].filter(
    (at) => EMAIL.test(labels[at] ?? '') && !SOMEONE_ELSES.test(labels[at] ?? ''),
  );
}

/** The row, above any address, that names most of what a roster holds. */
export function findHeader(rows: readonly Row[]): Row | null {
  let best: { row: Row | null; score: number } = { row: null, score: 1 };
  for (const [index, row] of rows.slice(0, HEADER_WITHIN_ROWS).entries()) {
    const [names, emails] = [namesIn(row).length, emailsIn(row).length];
    if (row.cells.some(hasAddress)) {
      // A title may hold the club's own address.
      if (row.cells.length > 1) break;
      continue;
    }
    if (row.cells.length === 1 && (index >= LONE_HEADER_WITHIN_ROWS || names === 0)) continue;
    const score = names + Math.min(emails, 1);
    if (score > best.score || (score === best.score && (best.row?.cells.length ?? 1) === 1))
      best = { row, score };
  }
  return best.row;
}

export function widthOf(rows: readonly Row[]): number {
  return rows.reduce((width, { cells }) => Math.max(width, cells.length), 0);
}

/** For each column, how many of its cells pass a test. */
function countByColumn(rows: readonly Row[], test: (cell: string) => boolean): number[] {
  const counts = Array.from({ length: widthOf(rows) }, () => 0);
  for (const { cells } of rows) {
    for (const [column, cell] of cells.entries()) if (test(cell)) counts[column] = (counts[column] ?? 0) + 1;
  }
  return counts;
}

/** The columns that are mostly words: not row numbers, times or bare addresses. */
export function wordyColumns(rows: readonly Row[]): number[] {
  const isWordy = (cell: string): boolean =>
    /\p{L}/u.test(cell) && !/^[^\s@]+@\S+$/.test(cell) && !/^\d+[-/.:]\d+[-/.:]/.test(cell);
  const counts = countByColumn(rows, isWordy);
  return [...counts.keys()].filter((column) => 2 * (counts[column] ?? 0) >= rows.length);
}

function findEmail(header: Row | null, body: readonly Row[]): number | null {
  const counts = countByColumn(body, hasAddress);
  const headed = header ? emailsIn(header) : [];
  const unclaimed = [...counts.keys()].filter(
    (column) => counts[column] && !SOMEONE_ELSES.test(label(header?.cells[column] ?? '')),
  );
  const candidates = headed.length > 0 ? headed : unclaimed;
  return candidates.toSorted((a, b) => (counts[b] ?? 0) - (counts[a] ?? 0))[0] ?? null;
}

/** Finds the columns by their headers or, failing that, by what they hold. */
export function findLayout(header: Row | null, body: readonly Row[], choice: ColumnChoice): Result<Layout> {
  const width = Math.max(widthOf(body), header?.cells.length ?? 0);
  for (const field of ['nameColumn', 'emailColumn'] as const) {
    const column = choice[field];
    if (column != null && (column < 1 || column > width)) {
      return refuse('INVALID_COLUMN', `The roster's columns are numbered 1 to ${width}.`, field);
    }
  }
  const email = choice.emailColumn == null ? findEmail(header, body) : choice.emailColumn - 1;
  if (choice.nameColumn != null) return ok({ header, names: [choice.nameColumn - 1], email });
  const headed = header ? namesIn(header) : [];
  const names = headed.length > 0 ? headed : wordyColumns(body).slice(0, 1);
  if (names.length > 0) return ok({ header, names, email });
  return refuse('ROSTER_UNREADABLE', 'No column holds names. Head one "Name", or choose it.', 'nameColumn');
}
