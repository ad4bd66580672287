import { CHALLENGE, CONCEDE, NO_THROW } from '@throwdown/referee';

/** Which single letters are throws: R, P and S, or all of them. */
export type Alphabet = 'RPS' | 'LETTERS';

const SPELLINGS: Record<string, readonly string[]> = {
  ROCK: ['rock', 'rocks', 'stone', '✊', '👊', '🪨'],
  PAPER: ['paper', 'papers', '✋', '🖐', '📄', '📃'],
  SCISSORS: ['scissors', 'scissor', '✌', '✂'],
  _: ['_', 'space', '␣'],
  [NO_THROW]: ['nt', 'n/t', 'n.t.', 'no throw', 'no throws', 'nothrow', 'no-throw', 'no_throw'],
  [CONCEDE]: ['concede', 'concedes', 'conceded', 'resign', 'resigns', 'resigned'],
  [CHALLENGE]: ['challenge', 'challenge!', 'challenges', 'challenged'],
  // What people put in the cells of a player who is out.
  '': ['', '-', '--', '---', '–', '—', '.', 'n/a', 'out', 'eliminated'],
};

const SYMBOLS = new Map(
  Object.entries(SPELLINGS).flatMap(([symbol, spellings]) => spellings.map((typed) => [typed, symbol])),
);

/** The usual form of a cell: a capital letter, a word of SPELLINGS, or empty. Undefined if it is none. */
export function readSymbol(typed: string, alphabet: Alphabet): string | undefined {
  if (typed === 'R' || typed === 'P' || typed === 'S' || typed === '') return typed;
  if (typed.length > 16) return undefined;
  const plain = typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\ufe0f|\p{Emoji_Modifier}|(?<=.)\*$/gu, '');
  if ((alphabet === 'RPS' ? /^[rps]$/ : /^[a-z]$/).test(plain)) return plain.toUpperCase();
  return SYMBOLS.get(plain);
}

export function isMove(typed: string, alphabet: Alphabet = 'LETTERS'): boolean {
  return Boolean(readSymbol(typed, alphabet));
}

/** A throw written as a word, which could as well be a name or part of a sentence. */
export function isSpelledThrow(typed: string): boolean {
  return /^(rock|stone|paper|scissor|space)s?$/i.test(typed);
}

/** The round that a header names: `3`, `R3`, `Round 3`, `3rd`. */
export function readRoundLabel(typed: string): number | undefined {
  const digits =
    /^(?:(?:round|rnd|rd|r|throw|turn|day)[ ._-]*)?#?(\d{1,3})(?:[.,]0*|st|nd|rd|th)?(?: round)?$/i.exec(
      typed,
    )?.[1];
  return digits === undefined ? undefined : Number(digits);
}
