import { type GameId, ok, refuse, type Result } from '@throwdown/kernel';
import { isBlank, listRows, readSheet, type Row, type Sheet, type SheetChoice } from '@throwdown/sheets';
import type { DateOrder } from '../dates';
import { dayIn, readDays } from './days';
import { isExportHeader, readExported } from './exported';
import { findHeader, type Header, writtenUnder } from './headed';
import { writtenIn } from './loose';
import type { PastResult, Problem } from './past-result';
import { type Mapper, verdictOf, type Written } from './written';

export interface PastResults extends Omit<Sheet, 'rows'> {
  readonly results: readonly PastResult[];
  readonly problems: readonly Problem[];
}

interface Options extends SheetChoice {
  readonly game: GameId;
  readonly dateOrder?: DateOrder | null;
}

type Reading = Pick<PastResults, 'results' | 'problems' | 'warnings'>;

const MAX_RESULTS = 25_000;
const SAMPLE_ROWS = 100;
const BYE = /^\(?bye\)?$/i;
const FOOTER = /^((grand )?totals?\b|(notes?|source):|(exported|generated|printed)\b|#)/i;
const SHAPE =
  'Head the columns "Date, Winner, Loser, Score", or "Date, Player 1, Score 1, Player 2, Score 2".';

function fitness(all: readonly Row[]): number {
  const rows = all.slice(0, SAMPLE_ROWS).filter((row) => !isBlank(row));
  const header = rows.find(isExportHeader) ?? findHeader(rows)?.row;
  if (header) return 2 * SAMPLE_ROWS + header.cells.length;
  return rows.map(writtenIn).reduce((fit, each) => fit + (!each ? 0 : each.date || each.score[0] ? 2 : 1), 0);
}

/** Reads results with no throws, a row for each match. A row that cannot be read is a problem, and the rest are still read. */
export async function readResults(
  source: string | Uint8Array,
  options: Options,
  map: Mapper = async (items, change) => items.map(change),
): Promise<Result<PastResults>> {
  const sheet = await readSheet(source, fitness, options);
  if (!sheet.ok) return sheet;
  const { rows: all, ...notes } = sheet.value;
  const rows = all.filter((row) => !isBlank(row));
  const read = await readRows(rows, options, map);
  if (!read.ok) return read;
  const { results, problems, warnings } = read.value;
  if (results.length + problems.length === 0)
    return refuse('RESULTS_EMPTY', ['There are no results in it.', ...warnings].join(' '));
  if (results.length > MAX_RESULTS)
    return refuse('RESULTS_TOO_MANY', 'Import at most 25,000 results at a time.');
  return ok({ ...notes, results, problems, warnings: [...notes.warnings, ...warnings] });
}

async function readRows(rows: readonly Row[], options: Options, map: Mapper): Promise<Result<Reading>> {
  const below = (header: Row): Row[] =>
    rows.filter((row) => row.number > header.number && row.cells.join() !== header.cells.join());
  const exported = rows.slice(0, SAMPLE_ROWS).find(isExportHeader);
  if (exported) {
    const { otherGames, ...read } = await readExported(exported, below(exported), options.game, map);
    return ok({
      ...read,
      warnings: otherGames > 0 ? [`Matches of other games were left out: ${otherGames}.`] : [],
    });
  }
  const header = findHeader(rows);
  if (!header && fitness(rows) === 0) return refuse('RESULTS_UNREADABLE', `No results were found. ${SHAPE}`);
  return readTable(header ? below(header.row) : rows, header, options, map);
}

/** A subheading, a total or a footnote. A lone name is a result that lacks the rest. */
function isRemark({ cells }: Row, header: Header | undefined): boolean {
  const filled = cells.filter((cell) => !/^[-–—=_]*$/.test(cell));
  const [first] = filled;
  if (
    first === undefined ||
    (FOOTER.test(first) && !header?.names.every((column) => /\p{L}/u.test(cells[column] ?? '')))
  )
    return true;
  return (
    filled.length === 1 && (!header?.names.includes(cells.indexOf(first)) || /\d|:$|( \S+){3}/.test(first))
  );
}

async function readTable(
  body: readonly Row[],
  header: Header | undefined,
  { game, dateOrder }: Options,
  map: Mapper,
): Promise<Result<Reading>> {
  const problems: Problem[] = [];
  const noted: Record<'remarks' | 'byes' | 'otherGames' | 'carried', number[]> = {
    remarks: [],
    byes: [],
    otherGames: [],
    carried: [],
  };
  const written: Written[] = [];
  const rowsByDate = new Map<string, number>();
  let date = '';
  await map(body, (row) => {
    const each = header ? writtenUnder(header, row) : writtenIn(row);
    const lone = row.cells.filter(Boolean);
    // With no header, a line that has a score is a result, however badly it is written.
    const aside = header
      ? isRemark(row, header)
      : !each && isRemark(row, header) && !/\p{L} \d{1,2}[-–:]\d{1,2}( |$)/u.test(lone.join(' '));
    const heading = aside && lone.length === 1 && !FOOTER.test(lone[0] ?? '') && dayIn(lone[0] ?? '')?.text;
    if (heading) return void (date = heading);
    if (aside) return void noted.remarks.push(row.number);
    if (!each)
      return void problems.push({
        row: row.number,
        message: `It does not read as two players and a result. ${SHAPE}`,
      });
    date = each.date || date;
    const named = /diplomatic|word|classic/i.exec(each.game ?? '')?.[0];
    if (named && !game.startsWith(named.toUpperCase())) return void noted.otherGames.push(row.number);
    if (each.names.some((name) => BYE.test(name))) return void noted.byes.push(row.number);
    if (date && !each.date) noted.carried.push(row.number);
    if (date && !rowsByDate.has(date)) rowsByDate.set(date, row.number);
    written.push({ ...each, date });
  });

  const days = await readDays(rowsByDate, dateOrder, map);
  if (!days.ok) return days;
  const results: PastResult[] = [];
  await map(written, (each) => {
    const { row, names, title = '', rated = '' } = each;
    const day =
      days.value.get(each.date) ??
      (rowsByDate.size > 0 ? refuse('INVALID_DATE', 'It has no date.') : ok(null));
    const verdict = names.includes('')
      ? refuse('INVALID_RESULT', 'It needs the names of two players.')
      : verdictOf(each);
    if (day.ok && verdict.ok)
      results.push({
        row,
        day: day.value,
        names,
        title,
        rated: !/^(no?|false|0|unrated)$/i.test(rated),
        ...verdict.value,
      });
    else
      problems.push({
        row,
        message: [day, verdict].flatMap((part) => (part.ok ? [] : part.error.message)).join(' '),
      });
  });

  const scoreless = results.filter(({ points }) => points === null).map(({ row }) => row);
  const about = (text: string, rows: readonly number[]): string[] =>
    rows.length > 0 ? [`${text}: ${listRows(rows)}.`] : [];
  const warnings = [
    ...(header || scoreless.length === 0
      ? []
      : ['There is no header, so where a row has no score its first name was taken for the winner.']),
    ...(rowsByDate.size > 0 || results.length === 0
      ? []
      : ['No dates were found, so these results are dated today, in the order of their rows.']),
    ...about('Given the date above them', noted.carried),
    ...about('With no score, a win is recorded as 1-0 and a draw as 0-0', scoreless),
    ...about('Skipped as a title or a remark', noted.remarks),
    ...about('Skipped as byes', noted.byes),
    ...about('Left out as another game', noted.otherGames),
  ];
  return ok({ results, problems: problems.sort((a, b) => a.row - b.row), warnings });
}
