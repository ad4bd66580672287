import type { Of } from '@throwdown/graphql';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { MAX_NAME_LENGTH, readEmail, readLine } from '@throwdown/runtime';
import { isBlank, listRows, readSheet, type Row, type Sheet, type SheetChoice } from '@throwdown/sheets';
import { mapPaced, Pace } from '@throwdown/threads';
import {
  type ColumnChoice,
  EXTRAS,
  findHeader,
  findLayout,
  hasAddress,
  type Layout,
  widthOf,
} from './columns';
import { MAX_SEED, type Placement } from './entries';

export interface Person {
  /** Their row in the file. */
  readonly number: number;
  readonly name: string;
  readonly email: string | null;
  /** Only what the roster has a column for. */
  readonly placement: Partial<Placement>;
  /** Why the row cannot be imported. */
  readonly fault: string | null;
}

export interface Roster extends Omit<Sheet, 'rows'> {
  readonly columns: readonly Of<'RosterColumn'>[];
  readonly people: readonly Person[];
}

const FIELDS = { division: 'DIVISION', seed: 'SEED', squad: 'SQUAD' } as const;
const MAX_PEOPLE = 10_000;
const LONGEST_CELL = 400;
const LIST_MARK = /^(?:[-*•–]|#?\d{1,5}[.):]) /;
// It is tried only where a word starts, and has one way to match, or a crafted cell could hold the server up.
const ADDRESS_INSIDE = /[<([]?(?<![^\s<(["@])[^\s<(["@]+@[^\s>)\]"@.]+\.[^\s>)\]"]+[>)\]]?/;
const NOTHING = /^(?:[-–—?]*|n\/?a|#n\/a|none|null|no e-?mail|unknown)$/i;
const REMARK =
  /^(?:(?:grand )?total|count)\b[:\s\d]*(?:players|people|rows)?$|^(?:notes?|source):|^(?:exported|generated|printed)\b|^# /i;

/** Reads a list of people from pasted text or the bytes of a text, CSV or xlsx file. */
export async function readRoster(
  source: string | Uint8Array,
  choice: ColumnChoice & SheetChoice = {},
): Promise<Result<Roster>> {
  const pace = new Pace();
  const sheet = await readSheet(source, fitness, { ...choice, pace });
  if (!sheet.ok) return sheet;
  await pace.giveWay();
  const rows = asList(sheet.value.rows.filter((row) => !isBlank(row)));
  const header = findHeader(rows);
  const below = rows.filter(({ number }) => number > (header?.number ?? 0));
  const body = below.filter((row) => !isRemark(row, header));
  if (body.length === 0) return refuse('ROSTER_EMPTY', 'There is nobody in it.');
  if (body.length > MAX_PEOPLE) return refuse('ROSTER_TOO_LARGE', 'A roster can have at most 10,000 people.');
  await pace.giveWay();
  const layout = findLayout(header, body, choice);
  if (!layout.ok) return layout;

  const read = new Set([header, ...body]);
  const skipped = rows.filter((row) => !read.has(row));
  return ok({
    columns: columnsOf(layout.value, body),
    people: await mapPaced(body, (row) => personIn(row, layout.value), pace),
    guessedEncoding: sheet.value.guessedEncoding,
    sheet: sheet.value.sheet,
    sheets: sheet.value.sheets,
    warnings: [
      ...sheet.value.warnings,
      ...skipping(skipped),
      ...guesswork(layout.value),
      ...oddSeeds(layout.value, body),
    ],
  });
}

/** A comma in a name or two, as in "Ruiz, Zoë", does not make a list of names a table. */
function fitness(all: readonly Row[]): number {
  const rows = all.filter((row) => !isBlank(row));
  const split = rows.filter(({ cells }) => cells.length > 1);
  const addressed = split.filter(({ cells }) => cells.some((cell) => /^[^\s@,;|]+@[^\s@,;|]+$/.test(cell)));
  const headerWidth = findHeader(rows)?.cells.length ?? 0;
  const isTable =
    addressed.length > 0 || headerWidth > 1 || (headerWidth === 0 && 2 * split.length > rows.length);
  return headerWidth + (isTable ? split.length + addressed.length : 0);
}

/** "Ann, Bo, Cy" on one line, or the To field of a mail, is a person in each cell. */
function asList(rows: readonly Row[]): readonly Row[] {
  const [row] = rows;
  if (!row || rows.length > 1 || findHeader(rows)) return rows;
  const { cells } = row;
  const isList = cells.some(hasAddress)
    ? cells.every((cell) => cell.endsWith('>') && /\S </.test(cell))
    : cells.length > 2;
  return isList ? cells.map((cell, index) => ({ number: index + 1, cells: [cell], typed: [cell] })) : rows;
}

/** A total, a footnote, hints in brackets, a rule of dashes, or the header again on a further page. */
function isRemark({ cells }: Row, header: Row | null): boolean {
  if (cells.length > 1 && cells.join() === header?.cells.join()) return true;
  if (cells.every((cell) => /^[-–—=_\s]*$/.test(cell))) return true;
  if (cells.every((cell) => /^[-–—]*$|^[([].*[)\]]$/.test(cell) && !hasAddress(cell)))
    return cells.length > 1;
  return REMARK.test(cells.find(Boolean) ?? '') && !cells.some(hasAddress);
}

function personIn({ number, cells }: Row, { names, email, extras }: Layout): Person {
  const cell = (column: number): string => (cells[column] ?? '').slice(0, LONGEST_CELL);
  let typedName = names.map(cell).join(' ').replace(LIST_MARK, '').trim();
  let typedEmail = email === null || names.includes(email) ? '' : cell(email);
  // A name is public, so an address is never left in one.
  const inside = ADDRESS_INSIDE.exec(typedName)?.[0];
  if (inside) {
    typedName = typedName.replace(inside, '').replace(/^[\s"',;:–-]+|[\s"',;:–-]+$/g, '');
    typedEmail ||= inside;
  }
  typedEmail = typedEmail.replace(/^.*<|^[([]|[>)\].,;]+$/g, '').replace(/^mailto:/i, '');

  const name = readLine(typedName, 'name');
  const address = NOTHING.test(typedEmail) ? ok(null) : readEmail(typedEmail);
  const faults = [name, address].flatMap((result) => (result.ok ? [] : result.error.message));
  return {
    number,
    name: name.ok ? name.value : [...typedName].slice(0, MAX_NAME_LENGTH).join(''),
    email: address.ok ? address.value : typedEmail,
    placement: placementIn(cells, extras),
    fault: faults.join(' ') || null,
  };
}

function seedIn(cell: string): number | null {
  const seed = Number(/^#?(\d+)(?:[.,]0*|st|nd|rd|th)?$/i.exec(cell)?.[1]);
  return seed >= 1 && seed <= MAX_SEED ? seed : null;
}

function placementIn(
  cells: readonly string[],
  { division, seed, squad }: Layout['extras'],
): Partial<Placement> {
  const text = (column: number): string | null => {
    const line = readLine([...(cells[column] ?? '')].slice(0, MAX_NAME_LENGTH).join(''), 'name');
    return line.ok && !NOTHING.test(line.value) ? line.value : null;
  };
  return {
    ...(division !== undefined && { division: text(division) }),
    ...(seed !== undefined && { seed: seedIn(cells[seed] ?? '') }),
    ...(squad !== undefined && { squad: text(squad) }),
  };
}

function columnsOf(
  { header, names, guessed, email, extras }: Layout,
  body: readonly Row[],
): Of<'RosterColumn'>[] {
  return Array.from({ length: Math.max(widthOf(body), header?.cells.length ?? 0) }, (_, column) => {
    const extra = EXTRAS.find((each) => extras[each] === column);
    const other = column === email ? 'EMAIL' : extra && FIELDS[extra];
    return {
      number: column + 1,
      header: header?.cells[column] || null,
      field: names.includes(column) ? 'NAME' : other,
      guessed: guessed && names.includes(column),
    };
  });
}

function skipping(rows: readonly Row[]): string[] {
  return rows.length > 0
    ? [`Skipped as a title or a remark: ${listRows(rows.map(({ number }) => number))}.`]
    : [];
}

function guesswork({ header, names: [name = 0], guessed }: Layout): string[] {
  if (!guessed) return [];
  if (header)
    return [
      `No header says where the names are, so column ${name + 1} is a guess. If it is wrong, choose another.`,
    ];
  return [
    `There are no headers, so it is a guess that only column ${name + 1} is the name. ` +
      'To join two columns, head them "First name" and "Last name".',
  ];
}

function oddSeeds({ extras: { seed } }: Layout, body: readonly Row[]): string[] {
  if (seed === undefined) return [];
  const odd = body.filter(
    ({ cells }) => !NOTHING.test(cells[seed] ?? '') && seedIn(cells[seed] ?? '') === null,
  );
  if (odd.length === 0) return [];
  return [
    `Left unseeded, as a seed is a whole number from 1 to 10,000: ${listRows(odd.map(({ number }) => number))}.`,
  ];
}
