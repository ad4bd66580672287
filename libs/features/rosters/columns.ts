import { ok, refuse, type Result } from '@throwdown/kernel';
import { label, type Row } from '@throwdown/sheets';

/** Where a roster keeps what. Columns are counted from 0. */
export interface Layout {
  readonly header: Row | null;
  /** Two of them for a first and a last name. */
  readonly names: readonly number[];
  /** No header or choice said that these are the names. */
  readonly guessed: boolean;
  readonly email: number | null;
  readonly extras: Readonly<Partial<Record<Extra, number>>>;
}

export const EXTRAS = ['division', 'seed', 'squad'] as const;
type Extra = (typeof EXTRAS)[number];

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
  /^((what is |what s )?your |full ?|display ?|player s? ?|participant |attendee |member |entrant |competitor |student )*names?$/;
const OTHER_NAME =
  /^((player|participant|attendee|member|entrant|competitor|student)s?|nick ?name|user ?name|short gamer ?tag|handle|alias|tag|nom|nombre|nome|naam|spieler)$/;
const SOMEONE_ELSES = /\b(parent|guardian|emergency|captain|team|club|opt|consent|subscribe)/;
const EXTRA_HEADERS: Record<Extra, RegExp> = {
  division: /^(your )?(div|division|section|group|pool|tier|flight)( name| no| number)?$/,
  seed: /^(initial )?(seed|seeding)( no| num| number)?$/,
  squad: /^(your )?(squad|team|club)( name)?$/,
};
const HEADER_WITHIN_ROWS = 12;
const LONE_HEADER_WITHIN_ROWS = 4;

export function hasAddress(cell: string): boolean {
  return /[^\s@]@[^\s@]/.test(cell);
}

function labelsOf({ cells }: Row): string[] {
  // "Player 2" is somebody's name, and "Division 2" their division.
  return cells.map((cell) => (/\d/.test(cell) ? '' : label(cell)));
}

function extrasIn(header: Row | null): Layout['extras'] {
  const labels = header ? labelsOf(header) : [];
  const found = EXTRAS.map(
    (extra) => [extra, labels.findIndex((each) => EXTRA_HEADERS[extra].test(each))] as const,
  );
  return Object.fromEntries(found.filter(([, column]) => column >= 0));
}

/** The columns that a header calls names, the likeliest first. */
function namesIn(header: Row): number[][] {
  const labels = labelsOf(header);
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
  return choices.filter((columns) => !columns.includes(-1));
}

function emailsIn({ cells }: Row): number[] {
  const labels = cells.map((cell) => label(cell).replace(/ ?\d+/g, ''));
  return [...labels.keys()].filter(
    (at) => EMAIL.test(labels[at] ?? '') && !SOMEONE_ELSES.test(labels[at] ?? ''),
  );
}

/** The row, above any address, that names most of what a roster holds. */
export function findHeader(rows: readonly Row[]): Row | null {
  let best: { row: Row | null; score: number } = { row: null, score: 1 };
  for (const [index, row] of rows.slice(0, HEADER_WITHIN_ROWS).entries()) {
    const [names, emails] = [namesIn(row)[0]?.length ?? 0, emailsIn(row).length];
    if (row.cells.some(hasAddress)) {
      // A title may hold the club's own address.
      if (row.cells.length > 1) break;
      continue;
    }
    if (row.cells.length === 1 && (index >= LONE_HEADER_WITHIN_ROWS || names === 0)) continue;
    const score =
      names + Math.min(emails, 1) + (row.cells.length > 1 ? Object.keys(extrasIn(row)).length / 2 : 0);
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
function wordyColumns(rows: readonly Row[]): number[] {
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

function valuesIn(body: readonly Row[], columns: readonly number[]): string[] {
  return body
    .map(({ cells }) =>
      columns
        .map((column) => cells[column] ?? '')
        .join(' ')
        .trim()
        .toLowerCase(),
    )
    .filter(Boolean);
}

/** Such as the name of the event in every row. Two alike may be namesakes. */
function isConstant(body: readonly Row[], columns: readonly number[], least: number): boolean {
  const values = valuesIn(body, columns);
  return values.length >= least && new Set(values).size === 1;
}

/** People's names differ from row to row, and are a few words without figures. */
function likeness(header: Row | null, body: readonly Row[], column: number): number {
  const values = valuesIn(body, [column]);
  const share = (pattern: RegExp): number =>
    values.filter((value) => pattern.test(value)).length / body.length;
  const heading = label(header?.cells[column] ?? '');
  return (
    (2 * new Set(values).size) / body.length +
    share(/^[\p{L}\p{M}'’.,-]+( [\p{L}\p{M}'’.,-]+){0,3}$/u) +
    share(/^\S+ \S+$/) / 2 +
    Number(/\b(name|who)\b/.test(heading)) -
    2 * Number(SOMEONE_ELSES.test(heading) || /\b(id|notes?|comments?|city|town|country)\b/.test(heading))
  );
}

function findNames(header: Row | null, body: readonly Row[]): Pick<Layout, 'names' | 'guessed'> | undefined {
  const extras = Object.values(extrasIn(header));
  const wordy = wordyColumns(body).filter((column) => !extras.includes(column));
  const headed = header ? namesIn(header) : [];
  for (const least of [2, 3]) {
    const varies = (columns: readonly number[]): boolean => !isConstant(body, columns, least);
    const names = headed.find(varies) ?? (body.length === 2 ? headed[0] : undefined);
    if (names) return { names, guessed: false };
    const [best] = wordy
      .filter((column) => varies([column]))
      .map((column) => ({ column, likeness: likeness(header, body, column) }))
      .sort((a, b) => b.likeness - a.likeness);
    if (best) return { names: [best.column], guessed: header !== null || wordy.length > 1 };
  }
  return undefined;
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
  const found =
    choice.nameColumn == null ? findNames(header, body) : { names: [choice.nameColumn - 1], guessed: false };
  if (!found) {
    const why = wordyColumns(body).some((column) => isConstant(body, [column], 3))
      ? 'A column that is the same in every row is not read as names.'
      : 'Head one "Name", or choose it.';
    return refuse('ROSTER_UNREADABLE', `No column holds names. ${why}`, 'nameColumn');
  }
  const extras = Object.entries(extrasIn(header)).filter(([, column]) => !found.names.includes(column));
  return ok({ header, ...found, email, extras: Object.fromEntries(extras) });
}
