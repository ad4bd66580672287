import { type ClosedRound, formatDividend, NO_THROW } from '@throwdown/referee';
import type { Line } from './line';
import { isMove, readSymbol } from './symbols';

const TOTAL = /^(grand )?(totals?|sum)$/i;
const DIVIDEND = /^(ratings? )?dividends?$/i;
const CHOICES: Record<string, string> = { R: 'ROCK', P: 'PAPER', S: 'SCISSORS' };

/** A player may be called Rock or Total, but has throws where a tally has numbers. */
export function isTally({ name, cells, numbered, text }: Line): boolean {
  if (numbered || cells.some((cell) => isMove(cell))) return false;
  if (/^(grand )?totals?\b/i.test(text)) return true;
  return TOTAL.test(name) || DIVIDEND.test(name) || isMove(name, 'RPS');
}

/** A warning for each printed tally that the throws do not bear out. The throws are the truth. */
export function checkTallies(
  tallies: readonly Line[],
  rounds: readonly ClosedRound[],
  spaced: boolean,
): string[] {
  return tallies.flatMap(({ row, name, cells }) => {
    const actual = rounds.map((round, index) => ({ round: index + 1, figure: figureOf(name, round) }));
    const printed = cells.map((cell) => (readSymbol(cell, 'RPS') === '' ? '' : cell));
    // Between spaces a blank cell vanishes, so the printed figures stand for the rounds that are not nil.
    const collapsed = spaced && printed.length < rounds.length && !printed.includes('0');
    const expected = collapsed ? actual.filter(({ figure }) => !isNil(figure)) : actual;
    const label = name === NO_THROW ? 'No Throw' : name;
    if (collapsed && printed.length > 0 && printed.length !== expected.length) {
      const figures = actual.map(({ figure }) => figure).join(' ');
      return [
        `Row ${row}: ${label} is given as ${printed.join(' ')}, but the throws make it ${figures}. The throws count.`,
      ];
    }
    return expected.flatMap(({ round, figure }, index) => {
      const cell = printed[index] ?? '';
      return figure === null || agrees(cell, figure)
        ? []
        : [
            `Row ${row}, round ${round}: ${label} is given as ${cell}, but the throws make it ${figure}. The throws count.`,
          ];
    });
  });
}

function figureOf(name: string, { tally, noThrows, dividend }: ClosedRound): string | null {
  if (DIVIDEND.test(name)) return dividend && formatDividend(dividend);
  if (TOTAL.test(name)) return String(Object.values(tally).reduce((sum, count) => sum + count, noThrows));
  const symbol = readSymbol(name, 'RPS');
  if (symbol === undefined) return null;
  return String(symbol === NO_THROW ? noThrows : (tally[CHOICES[symbol] ?? symbol] ?? 0));
}

function isNil(figure: string | null): boolean {
  return figure === null || valueOf(figure) === 0;
}

/** What is not a number is let pass: a spreadsheet turns the dividend 4/7 into the 7th of April. */
function agrees(cell: string, figure: string): boolean {
  if (!/^\d+([/.,]\d+)?$/.test(cell)) return true;
  const decimals = /[.,](\d+)$/.exec(cell)?.[1]?.length ?? 9;
  return Math.abs(valueOf(cell) - valueOf(figure)) < 10 ** -decimals;
}

function valueOf(figure: string): number {
  const [numerator, denominator = 1] = figure.replace(',', '.').split('/');
  return Number(numerator) / Number(denominator);
}
