import type { Layout, Line } from './line';
import { type Alphabet, isMove, isSpelledThrow, readSymbol } from './symbols';
import { isTally } from './tallies';

export interface Table {
  readonly players: readonly Line[];
  readonly tallies: readonly Line[];
  /** The rows above the table. */
  readonly above: readonly Line[];
  /** The prose in and below it. */
  readonly below: readonly Line[];
}

const REMARK =
  /^(notes?|source|comments?|results?|eliminated|survivors|coordinator|unrated)\b|\b(won|wins|winner|beats?|threw)\b/i;

/**
 * Tells players from what surrounds them. A doubtful row that touches the table counts as a player,
 * to be refused with its number: dropping a player would silently change everyone's dividends.
 */
export function findTable(layout: Layout, alphabet: Alphabet): Table {
  const { lines, header, spaced } = layout;
  const start = header ? header.row : firstPlayer(layout, alphabet);
  const players: Line[] = [];
  const tallies: Line[] = [];
  const below: Line[] = [];
  let touching = true;
  for (const line of lines.slice(start)) {
    if (!line.text) {
      touching &&= players.length === 0;
    } else if (isTally(line)) {
      tallies.push(line);
      touching = false;
    } else {
      // Once a spaced table has ended, a remark that ends in "Mike S" looks just like a player.
      const ended = spaced && (tallies.length > 0 || players[0]?.numbered === true);
      const counts: boolean = touching || line.numbered || (!ended && hasCells(line, alphabet));
      touching = counts && !isProse(line, alphabet, spaced, players[0]);
      (touching ? players : below).push(line);
    }
  }
  const above = lines.slice(0, header ? start - 1 : start).filter((line) => line.text);
  return { players, tallies, above, below };
}

/** Prose between two players may be a player who was badly mistyped. */
export function skippedRows({ players, below }: Table): string[] {
  const last = players.at(-1)?.row ?? 0;
  return below
    .filter(({ row }) => row < last)
    .slice(0, 10)
    .map(({ row }) => `Row ${row} is in the table but does not read as a player, so it was skipped.`);
}

function firstPlayer({ lines, spaced }: Layout, alphabet: Alphabet): number {
  let first = lines.findIndex((line) => isAllThrows(line, alphabet) && !isProse(line, alphabet, spaced));
  if (first < 0) return lines.length;
  const isMistyped = (line: Line | undefined): boolean =>
    line !== undefined &&
    !/^(name|player|round)s?$/i.test(line.name) &&
    (line.numbered || hasCells(line, alphabet) || / \p{L}$/u.test(line.text)) &&
    !isProse(line, alphabet, spaced);
  while (isMistyped(lines[first - 1])) first--;
  return first;
}

/** `model` is a row that is known to be a player's. */
function isProse(line: Line, alphabet: Alphabet, spaced: boolean, model?: Line): boolean {
  const { name, cells, text } = line;
  if (cells.some(isSpelledThrow) && !model?.cells.some(isSpelledThrow)) {
    const namesTheGame = /\brock\W+paper\W+scissors$/i.test(text) && cells.length < 3;
    if (namesTheGame || isSentence(name)) return true;
  }
  if (!spaced && hasCells(line, alphabet) && (cells[0] || isAllThrows(line, alphabet))) {
    return !isMove(cells[0] ?? '', alphabet) && isSentence(name);
  }
  if (line.numbered || isMove(cells[0] ?? '', alphabet)) {
    const strays = cells.filter((cell) => readSymbol(cell, alphabet) === undefined);
    return (
      isSentence([name, ...strays].join(' ')) &&
      (strays.length > 2 || / (won|wins|threw|with|by|to)\b/.test(name) || !hasCells(line, alphabet))
    );
  }
  return isSentence(text) || /[:,.!?"”)]( |$)/.test(text) || !/[\p{L}\p{N}\p{So}]/u.test(text);
}

function isSentence(text: string): boolean {
  return REMARK.test(text) || (text.match(/(?<= )\p{Ll}{2,}/gu)?.length ?? 0) >= 3;
}

/** It holds a throw, or what may be a mistyped one. */
function hasCells({ cells }: Line, alphabet: Alphabet): boolean {
  return cells.some((cell) => isMove(cell, alphabet)) || /^\D$/.test(cells[0] ?? '');
}

/** The last cell may be anything in Word RPS: it is where the answer to a challenge goes. */
function isAllThrows(line: Line, alphabet: Alphabet): boolean {
  const cells = alphabet === 'LETTERS' && line.cells.length > 1 ? line.cells.slice(0, -1) : line.cells;
  const symbols = cells.map((cell) => readSymbol(cell, alphabet));
  return symbols.some(Boolean) && !symbols.includes(undefined);
}
