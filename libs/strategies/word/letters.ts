import { HANDS, type Hand, type Triple } from '@throwdown/classic-strategies';
import { handOf, SPACE } from '@throwdown/word-rps';

export { SPACE };
export const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];

const NUMBERED = { ROCK: 0, PAPER: 1, SCISSORS: 2 } as const;

export function handOfLetter(letter: string): Hand {
  return NUMBERED[handOf(letter.toUpperCase())];
}

/** The word in progress at the end of a text. */
export function fragmentOf(text: string): string {
  return text.slice(text.lastIndexOf(SPACE) + 1);
}

/** Each word of a text, with the space that ends it. */
export function wordsOf(text: string): string[] {
  return text.match(/[^_]*_|[^_]+/g) ?? [];
}

export function byHand(valueOf: (hand: Hand) => number): Triple {
  return HANDS.map(valueOf) as Triple;
}

export function countByHand(letters: readonly string[]): Triple {
  return byHand((hand) => letters.filter((letter) => handOfLetter(letter) === hand).length);
}

export function handsOf(letters: readonly string[]): Hand[] {
  return HANDS.filter((hand) => letters.some((letter) => handOfLetter(letter) === hand));
}
