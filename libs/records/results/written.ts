import { type Ending, ok, refuse, type Result } from '@throwdown/kernel';
import { nameKey } from '@throwdown/sheets';
import { clip } from '../line';

/** Like `items.map`. A server passes one that lets other work in between. */
export type Mapper = <Item, Value>(
  items: readonly Item[],
  change: (item: Item, index: number) => Value,
) => Promise<Value[]>;

export type Pair<Value> = readonly [Value, Value];

export interface Verdict {
  /** Null if the row says only who won. */
  readonly points: Pair<number> | null;
  /** Which of the two. Null for a draw. */
  readonly winner: 0 | 1 | null;
  readonly ending: Ending;
}

/** What a row says, cell by cell, whatever its layout. */
export interface Written {
  readonly row: number;
  readonly date: string;
  readonly names: Pair<string>;
  /** Both players' points in one cell, or each in their own. */
  readonly score: readonly string[];
  /** A winner's name, or the first player's result. */
  readonly result: string;
  readonly title?: string;
  readonly game?: string;
  readonly rated?: string;
}

export const FIRST_WON = 'win';
export const SCORE = /^\(?(\d{1,4}) ?(?:[-–—−:/]|to) ?(\d{1,4})\)?$/;
export const POINTS = /^\d{1,4}([.,]0+)?$/;
const HALVES = /^(½|1\/2|0?[.,]5) ?[-–—:] ?(½|1\/2|0?[.,]5)$/;
const WALKOVER = /^(w\/?o|w\.o\.|walk-?over|forfeit(ed)?|ff|default|no[- ]show)$/i;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const RESULTS: readonly (readonly [RegExp, Verdict['winner']])[] = [
  [/^(w|wins?|won|home)$/i, 0],
  [/^(l|loss|lost|loses?|away)$/i, 1],
  [/^(d|t|draw|drawn|tied?|=|½)$/i, null],
];

const unreadable = (message: string): Result<never> => refuse('INVALID_RESULT', message);

/** A spreadsheet turns 2-1 into 2 January or 1 February. The two numbers are still there, but not their order. */
function mangledScore(cell: string): Pair<number> | undefined {
  const numeric = /^\d{4}-(\d\d)-(\d\d)$/.exec(cell) ?? /^(\d\d?)[/.](\d\d?)[/.]\d{4}$/.exec(cell);
  const month =
    MONTHS.indexOf(/^(?:\d\d?[- ])?([a-z]{3})(?:[- ]\d\d?)?$/i.exec(cell)?.[1]?.toLowerCase() ?? '') + 1;
  const numbers = numeric ? [Number(numeric[1]), Number(numeric[2])] : [month, Number(/\d+/.exec(cell)?.[0])];
  if (cell.startsWith('1899-') || (!numeric && (month === 0 || Number.isNaN(numbers[1])))) return undefined;
  return [Math.max(...numbers), Math.min(...numbers)];
}

function namedWinner({ result, names }: Written): Result<Verdict['winner'] | undefined> {
  if (!result) return ok(undefined);
  if (result === FIRST_WON) return ok(0);
  const seat = names.findIndex((name) => nameKey(name) === nameKey(result));
  if (seat >= 0) return ok(seat === 0 ? 0 : 1);
  const word = RESULTS.find(([pattern]) => pattern.test(result));
  return word
    ? ok(word[1])
    : unreadable(`"${clip(result)}" is neither of the two players, nor a win, loss or draw.`);
}

export function verdictOf(written: Written): Result<Verdict> {
  const named = namedWinner(written);
  if (!named.ok) return named;
  const winner = named.value;
  const cells = written.score.filter((cell) => !/^[-–—?]*$/.test(cell));
  const text = cells.join('-');
  if (HALVES.test(text) && winner == null) return ok({ points: null, winner: null, ending: 'PLAYED_OUT' });
  if (cells.length === 0)
    return winner === undefined
      ? unreadable('It has no score and no winner.')
      : ok({ points: null, winner, ending: 'PLAYED_OUT' });
  if (cells.some((cell) => WALKOVER.test(cell)))
    return winner == null
      ? unreadable('A walkover needs a winner.')
      : ok({ points: [0, 0], winner, ending: 'FORFEIT' });

  const figures =
    cells.length === 2 && cells.every((cell) => POINTS.test(cell)) ? cells : SCORE.exec(text)?.slice(1);
  if (!figures) {
    const mangled = mangledScore(text);
    const culprit = cells.find((cell) => !POINTS.test(cell));
    if (!mangled)
      return unreadable(
        `${culprit === undefined ? 'Half of the score is missing' : `"${clip(culprit)}" is not a score`}. Give both players' points, as in 2-1.`,
      );
    if (winner == null || mangled[0] === mangled[1])
      return unreadable(
        `A spreadsheet has turned the score into the date ${text}. Format the column as text, and type it again.`,
      );
    return ok({ points: winner === 0 ? mangled : [mangled[1], mangled[0]], winner, ending: 'PLAYED_OUT' });
  }
  const [first = 0, second = 0] = figures.map((figure) => parseInt(figure, 10));
  const leader = first === second ? null : first > second ? 0 : 1;
  if (winner !== undefined && winner !== leader) {
    const claim = winner === null ? 'It is a draw' : `${clip(written.names[winner])} is the winner`;
    return unreadable(`${claim}, but the score is ${first}-${second}.`);
  }
  return ok({ points: [first, second], winner: leader, ending: 'PLAYED_OUT' });
}
