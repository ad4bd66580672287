import { ok, refuse, type Result } from '@throwdown/kernel';
import type { Line } from './line';

export type DateOrder = 'MONTH_FIRST' | 'DAY_FIRST';

export interface Dates {
  /** YYYY-MM-DD. Both are set or neither. */
  readonly startedOn: string | null;
  readonly endedOn: string | null;
  readonly warnings: readonly string[];
}

interface Written {
  readonly row: number;
  readonly text: string;
  /** Undefined for the 6 June of "6 June - 16 June 1999". */
  readonly year: number | undefined;
  /** Undefined for the 6 of "6-16 June 1999". */
  readonly month: number | undefined;
  readonly day: number;
  /** Day and month could be the other way round. */
  readonly reversible: boolean;
}

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
const MONTH = `(?:${MONTHS.map((name) => `${name}|${name.slice(0, 3)}`).join('|')}|sept)\\b\\.?`;
const DAY = '\\d{1,2}(?:st|nd|rd|th|\\.)?';
const TO = ' ?(?:[-–—]|to) ?';
const YEAR = '\\d{4}|\\d\\d(?!\\d|:)';

// Each form names its parts y, m and d; a and b are a day and a month in either order.
const FORMS = [
  '(?<y>\\d{4})[-/.](?<m>\\d\\d?)[-/.](?<d>\\d\\d?)(?!\\d)',
  `(?<a>\\d\\d?)(?<by>[-/]|\\. ?)(?<b>\\d\\d?)\\k<by>(?<y>${YEAR})`,
  `(?<a>\\d\\d?)/(?<b>\\d\\d?)(?=${TO}\\d\\d?/)`,
  `(?<d>${DAY})-(?<m>${MONTH})-(?<y>${YEAR})`,
  `(?<d>${DAY}) ?(?:of )?(?<m>${MONTH})(?:,? (?<y>${YEAR}))?`,
  `(?<m>${MONTH}) (?<d>${DAY})(?!\\d)(?:${TO}(?<until>${DAY})(?![\\d/]))?(?:,? (?<y>${YEAR}))?`,
  `(?<d>${DAY})(?=${TO}${DAY} ${MONTH})`,
].map((form) => new RegExp(`(?<![\\p{L}\\d])${form}`, 'iuy'));

/**
 * When a game was played, from the first and last dates in the lines. Figures such as 7/2/99 are read in the
 * one order that fits them all, else in the order asked for, else month first with a warning.
 */
export function readDates(lines: readonly Pick<Line, 'row' | 'text'>[], asked?: DateOrder): Result<Dates> {
  const written = lines.flatMap(({ row, text }) => findDates(text, row));
  const [first] = written;
  if (!first) return ok({ startedOn: null, endedOn: null, warnings: [] });
  const quoted = written
    .slice(0, 4)
    .map(({ text }) => text)
    .join(' - ');
  if (written.at(-1)?.year === undefined && first.year === undefined) {
    const warning = `Row ${first.row}: ${quoted} has no year, so the record counts as undated.`;
    return ok({ startedOn: null, endedOn: null, warnings: [warning] });
  }

  const [monthFirst, dayFirst] = [inOrder(written, 'MONTH_FIRST'), inOrder(written, 'DAY_FIRST')];
  const days = asked === 'DAY_FIRST' ? (dayFirst ?? monthFirst) : (monthFirst ?? dayFirst);
  if (!days) {
    const message = `Row ${first.row}: ${quoted} is not a date, or ends before it starts. Write dates as 1999-06-23.`;
    return refuse('RECORD_DATE_INVALID', message);
  }
  const guessed = !asked && monthFirst && dayFirst && monthFirst.join() !== dayFirst.join();
  const warning = `Row ${first.row}: ${quoted} could be day first or month first. It was read month first, as ${days.join(' to ')}.`;
  return ok({ startedOn: days[0] ?? null, endedOn: days.at(-1) ?? null, warnings: guessed ? [warning] : [] });
}

export function hasDate(text: string): boolean {
  return findDates(text, 0).length > 0;
}

/** One day, as each order of day and month would have it. Null where that gives no day. */
export type WrittenDay = Readonly<Record<DateOrder, string | null>> & { readonly text: string };

/** The first date in a text that has a year. */
export function findDay(text: string): WrittenDay | undefined {
  const date = findDates(text, 0).find(({ year }) => year !== undefined);
  if (!date) return undefined;
  const [MONTH_FIRST = null, DAY_FIRST = null] = [
    inOrder([date], 'MONTH_FIRST')?.[0],
    inOrder([date], 'DAY_FIRST')?.[0],
  ];
  return { text: date.text, MONTH_FIRST, DAY_FIRST };
}

function findDates(text: string, row: number): Written[] {
  const found: Written[] = [];
  for (let at = 0; at < text.length; at++) {
    for (const form of FORMS) {
      form.lastIndex = at;
      const match = form.exec(text);
      if (!match?.groups) continue;
      const { y, m, d, a, b, until } = match.groups;
      const date = {
        row,
        text: match[0],
        year: readYear(y),
        month: readMonth(m ?? a),
        reversible: a !== undefined,
      };
      found.push({ ...date, day: parseInt(d ?? b ?? '', 10) });
      if (until) found.push({ ...date, day: parseInt(until, 10) });
      at = form.lastIndex - 1;
      break;
    }
  }
  return found;
}

/** As in POSIX, 69 to 99 are of the last century. */
function readYear(typed: string | undefined): number | undefined {
  if (typed === undefined) return undefined;
  const year = Number(typed);
  return typed.length > 2 ? year : year + (year >= 69 ? 1900 : 2000);
}

function readMonth(typed: string | undefined): number | undefined {
  if (typed === undefined) return undefined;
  const start = typed.slice(0, 3).toLowerCase();
  return /^\d/.test(typed) ? Number(typed) : MONTHS.findIndex((name) => name.startsWith(start)) + 1;
}

/** The days as YYYY-MM-DD, if in this order they all exist and none comes before the one written before it. */
function inOrder(written: readonly Written[], order: DateOrder): string[] | undefined {
  const days: string[] = [];
  let [year, month] = [written[0]?.year, written[0]?.month];
  // Backwards, since a range states its year and month at its end.
  for (const date of written.toReversed()) {
    const reversed = date.reversible && order === 'DAY_FIRST';
    const day = reversed ? date.month : date.day;
    const laterMonth = month;
    month = reversed ? date.day : (date.month ?? month);
    const overNewYear = days.length > 0 && (month ?? 0) > (laterMonth ?? 0);
    year = date.year ?? (year ?? 0) - Number(overNewYear);
    const iso = [year, month, day].map((part) => String(part).padStart(2, '0')).join('-');
    const time = Date.parse(iso);
    if (year < 1900 || Number.isNaN(time) || !new Date(time).toISOString().startsWith(iso)) return undefined;
    if (iso > (days[0] ?? iso)) return undefined;
    days.unshift(iso);
  }
  return days;
}
