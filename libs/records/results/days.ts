import { DAY, ok, refuse, type Result } from '@throwdown/kernel';
import { type DateOrder, findDay, hasDate, type WrittenDay } from '../dates';
import { clip } from '../line';
import type { Mapper } from './written';

const LONGEST_DATE = 60;
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);
const ORDER_NAMES = { DAY_FIRST: 'day first', MONTH_FIRST: 'month first' };

/** Also the number that a spreadsheet keeps for a date, and 20160914. */
export function dayIn(cell: string): WrittenDay | undefined {
  const text = cell.slice(0, LONGEST_DATE);
  if (/^[2-6]\d{4}([.,]\d+)?$/.test(text))
    return findDay(new Date(SPREADSHEET_EPOCH + parseInt(text, 10) * DAY).toISOString());
  return findDay(text.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3'));
}

function spelled(day: string | null): string {
  return new Date(day ?? 0).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
}

/** The order that most of the dates show, if any shows one. Dates with dots are day first wherever they are written. */
function shownOrder(days: readonly WrittenDay[]): DateOrder | undefined {
  const only = (order: DateOrder, other: DateOrder): number =>
    days.filter((day) => day[order] && !day[other]).length;
  const lead = only('DAY_FIRST', 'MONTH_FIRST') - only('MONTH_FIRST', 'DAY_FIRST');
  if (lead !== 0) return lead > 0 ? 'DAY_FIRST' : 'MONTH_FIRST';
  return days.every((day) => day.DAY_FIRST === day.MONTH_FIRST || day.text.includes('.'))
    ? 'DAY_FIRST'
    : undefined;
}

/**
 * Reads a column's dates, each given with the first row that has it, as YYYY-MM-DD. They are all in one order of day
 * and month, which is never guessed: a wrong guess would rate years of matches in the wrong order.
 */
export async function readDays(
  rowsByCell: ReadonlyMap<string, number>,
  asked: DateOrder | null | undefined,
  map: Mapper,
): Promise<Result<Map<string, Result<string>>>> {
  const cells = await map([...rowsByCell], ([cell, row]) => ({ cell, row, day: dayIn(cell) }));
  const order = asked ?? shownOrder(cells.flatMap(({ day }) => day ?? []));
  const doubtful = cells.find(
    ({ day }) => day?.DAY_FIRST && day.MONTH_FIRST && day.DAY_FIRST !== day.MONTH_FIRST,
  );
  if (!order && doubtful?.day) {
    const { text, DAY_FIRST, MONTH_FIRST } = doubtful.day;
    const message = `Row ${doubtful.row}: ${text} could be ${spelled(DAY_FIRST)} or ${spelled(MONTH_FIRST)}, and the other dates do not settle it. Say whether the day or the month comes first.`;
    return refuse('AMBIGUOUS_DATE', message, 'dateOrder');
  }

  function read(cell: string, day: WrittenDay | undefined): Result<string> {
    const taken = day?.[order ?? 'DAY_FIRST'];
    if (taken) return ok(taken);
    let why = hasDate(cell.slice(0, LONGEST_DATE))
      ? 'has no year.'
      : 'is not a date. Write it as 2016-09-14.';
    if (day) why = 'is a day that does not exist.';
    if (day?.DAY_FIRST ?? day?.MONTH_FIRST)
      why = `is no date when it is read ${ORDER_NAMES[order ?? 'DAY_FIRST']}, as the others are.`;
    return refuse('INVALID_DATE', `"${clip(cell)}" ${why}`);
  }
  return ok(new Map(cells.map(({ cell, day }) => [cell, read(cell, day)])));
}
