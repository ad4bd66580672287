// A table of results whose header says what is where.
import { label, type Row } from '@throwdown/sheets';
import { FIRST_WON, SCORE, type Written } from './written';

/** Columns are counted from 0, and one that is not there is -1. */
export interface Header {
  readonly row: Row;
  readonly names: readonly [number, number];
  /** The first of the two names is the winner's. */
  readonly winnerFirst: boolean;
  readonly score: readonly number[];
  readonly result: number;
  readonly date: number;
  readonly title: number;
  readonly game: number;
  readonly rated: number;
}

const WITHIN_ROWS = 12;
const DATE =
  /^((match|game) )?(date|day|played|when|timestamp|datum|fecha)( played| on| at| time| of match)?$/;
const WINNER = /^(winner|won|won by|victor|winning player|sieger|gewinner)( s)?( name)?$/;
const LOSER = /^(loser|looser|lost|losing player|verlierer)( s)?( name)?$/;
const FIRST =
  /^((player|p|name|competitor|team|side|spieler)( (1|a|one))?|(home|white|first)( player| team)?)( name)?$/;
const SECOND =
  /^((player|p|name|competitor|team|side|spieler) (2|b|two)|(away|black|second)( player| team)?|opponent|visitor)( name)?$/;
const POINTS =
  /\b(scores?|points|pts|goals|ergebnis)\b|^s [12]$|^\S+( \S+)? (games|wins)$|^(games|wins) \S+$/;
const OF_FIRST = /\b(1|a|one|home|white|first|for)\b/;
const OF_SECOND = /\b(2|b|two|away|black|second|opponent|opp|against)\b/;
const OF_WINNER = /\b(winner|winning|won|w)\b/;
const OF_LOSER = /\b(loser|losing|lost|l)\b/;

function headerIn(row: Row): Header | undefined {
  const labels = row.cells.map((cell) => label(cell.slice(0, 80)));
  const find = (pattern: RegExp, from = 0): number =>
    labels.findIndex((each, at) => at >= from && pattern.test(each));
  const [winner, loser, first] = [find(WINNER), find(LOSER), find(FIRST)];
  const second = find(SECOND) >= 0 ? find(SECOND) : find(FIRST, first + 1);
  const winnerFirst = first < 0 || second < 0;
  const names = winnerFirst ? ([winner, loser] as const) : ([first, second] as const);
  if (names.includes(-1)) return undefined;

  const scores = [...labels.keys()].filter(
    (at) => POINTS.test(labels[at] ?? '') && !/rating|elo|total/.test(labels[at] ?? ''),
  );
  const marks = winnerFirst ? [OF_WINNER, OF_LOSER] : [OF_FIRST, OF_SECOND];
  const marked = marks.flatMap((mark) => scores.find((at) => mark.test(labels[at] ?? '')) ?? []);
  const [own, other] = marks.map((mark) => marked.find((at) => mark.test(labels[at] ?? '')));
  const rest = scores.filter((at) => !marked.includes(at));
  // Columns that do not say whose they are go left to right, as the names do.
  if (names[0] > names[1]) rest.reverse();
  const score = [own ?? rest.shift(), other ?? rest.shift()].filter((at) => at !== undefined);
  const result = !winnerFirst && winner >= 0 ? winner : find(/^(result|outcome|w l( d)?)$/);
  const title = find(/^(title|event|tournament|competition)( name)?$/);
  return {
    row,
    names,
    winnerFirst,
    score,
    result,
    date: find(DATE),
    title,
    game: find(/^game$/),
    rated: find(/^rated$/),
  };
}

export function findHeader(rows: readonly Row[]): Header | undefined {
  return rows.slice(0, WITHIN_ROWS).map(headerIn).find(Boolean);
}

export function writtenUnder(header: Header, { number, cells }: Row): Written {
  const cell = (column: number): string => cells[column] ?? '';
  const stated = cell(header.result);
  // A column headed "Result" may hold the score.
  const isScore =
    header.score.length === 0 && (header.winnerFirst || SCORE.test(stated) || /^[\d½.]\S*[-–/]/.test(stated));
  return {
    row: number,
    date: cell(header.date),
    names: [cell(header.names[0]), cell(header.names[1])],
    score: isScore && !/^(w|win|won)$/i.test(stated) ? [stated] : header.score.map(cell),
    result: header.winnerFirst ? FIRST_WON : isScore || SCORE.test(stated) ? '' : stated,
    title: cell(header.title),
    game: cell(header.game),
    rated: cell(header.rated),
  };
}
