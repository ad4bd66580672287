import { ok, refuse, type Result } from '@throwdown/kernel';
import type { Row } from '@throwdown/sheets';
import { isRowNumber, type Layout, type Line, refuseSecondTable, textOf } from './line';
import { type Alphabet, isMove, isSpelledThrow, readRoundLabel, readSymbol } from './symbols';

interface Manner {
  readonly alphabet: Alphabet;
  readonly numbered: boolean;
  /** Throws are written out as words. If not, the Rock of "Chris Rock R P" is a name. */
  readonly spelled: boolean;
}

const COUNT = /^\d+(\/\d+)?$/;

/** Lays out a record whose cells are parted only by spaces, as typed in a message or pasted from a page. */
export function spacedLayout(rows: readonly Row[], alphabet: Alphabet): Result<Layout> {
  const split = rows.map((row) => ({ row, words: wordsOf(row) }));
  const played = split.filter(({ words }) => endsInThrow(words, alphabet));
  const firstPlayer = played[0]?.row.number ?? 0;
  const sideways = split.find(
    ({ words }, i) =>
      /^rounds?$/i.test(words[0] ?? '') &&
      words.length > 2 &&
      !roundsNamed(words) &&
      split[i + 1]?.words[0] === '1',
  );
  if (sideways) {
    const message = `Row ${sideways.row.number}: a table with a column for each player needs commas or tabs between its cells.`;
    return refuse('RECORD_UNREADABLE', message);
  }
  const [header, second] = split.filter(
    ({ row, words }) =>
      roundsNamed(words) >
      (/^#? ?(name|player|round)s?:? \S*1/i.test(textOf(row)) ? 0 : row.number < firstPlayer ? 1 : Infinity),
  );
  if (header && second) return refuseSecondTable(second.row.number);

  const most = (test: (words: string[]) => boolean): boolean =>
    played.filter(({ words }) => test(words)).length * 2 > played.length;
  const manner = {
    alphabet,
    numbered:
      most((words) => isRowNumber(words[0] ?? '') && words.length > 2) &&
      !most(([, name = '']) => isMove(name, 'RPS')),
    spelled: most((words) => words.slice(-2).some(isSpelledThrow)),
  };
  return ok({
    lines: split.map(({ row, words }) => toLine(row, words, manner)),
    header: header && { row: header.row.number, rounds: roundsNamed(header.words) },
    spaced: true,
  });
}

export function wordsOf(row: Row): string[] {
  return textOf(row)
    .replace(/^[-*•] /, '')
    .replace(/\bno throws?\b/gi, 'NT')
    .replace(/: .*/, (list) => list.replaceAll(',', ' '))
    .split(' ')
    .filter(Boolean);
}

export function endsInThrow(words: readonly string[], alphabet: Alphabet = 'LETTERS'): boolean {
  return (
    words
      .slice(1)
      .slice(-2)
      .some((word) => isMove(word, alphabet)) ||
    (words.length > 2 && readSymbol(words.at(-1) ?? '', alphabet) === '')
  );
}

/** How many rounds a row such as `Name 1 2 3` counts off. */
function roundsNamed(words: readonly string[]): number {
  const labels = words.filter((word) => !/^(round|rnd|rd)\.?$/i.test(word)).map(readRoundLabel);
  const first = labels.indexOf(1);
  const counted = first < 0 || first > 3 ? [] : labels.slice(first);
  return counted.every((round, index) => round === index + 1) ? counted.length : 0;
}

function toLine(row: Row, all: readonly string[], manner: Manner): Line {
  const numbered = manner.numbered && isRowNumber(all[0] ?? '');
  const words = numbered ? all.slice(1) : all;
  const end = endOfName(words, manner);
  const name = words
    .slice(0, end)
    .join(' ')
    .replace(/ ?[:–—-]$/, '');
  return { row: row.number, text: textOf(row), name, cells: words.slice(end), numbered };
}

function endOfName(words: readonly string[], { alphabet, spelled }: Manner): number {
  const colon = words.findIndex((word) => word.endsWith(':'));
  if (colon >= 0) return colon + 1;
  const isCell = (word: string): boolean => isMove(word, alphabet) && (spelled || !isSpelledThrow(word));
  // The A of "Player A" is no throw.
  const shortest = /^(player|team|bot)$/i.test(words[0] ?? '') && words.length > 2 ? 2 : 1;
  const first = words.findIndex((word, index) => index >= shortest && isCell(word));
  if (first >= 0) return first;
  const other = words.findIndex((word, index) => index > 0 && (COUNT.test(word) || isSpelledThrow(word)));
  return other >= 0 ? other : words.length;
}
