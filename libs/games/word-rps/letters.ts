import type { Hand } from '@throwdown/game-basics';
import { ok, refuse, type Result } from '@throwdown/kernel';

export const SPACE = '_';
export const LETTERS: readonly string[] = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ', SPACE];

/** The thirds of the alphabet are rock, scissors and paper, in that order. A space is paper. */
export function handOf(letter: string): Hand {
  if (letter <= 'I') return 'ROCK';
  return letter <= 'R' ? 'SCISSORS' : 'PAPER';
}

export function readLetter(typed: string): Result<string> {
  const letter = typed === ' ' ? SPACE : typed.trim();
  return /^[a-z_]$/i.test(letter)
    ? ok(letter.toUpperCase())
    : refuse('INVALID_CHOICE', 'Throw one letter from A to Z, or _ for a space.', 'choice');
}

/** What a challenge to this text is about: the word in progress, or the one that its last throw completed. */
export function lastWord(text: string): { scope: 'FRAGMENT' | 'WORD'; text: string } {
  const completed = text.endsWith(SPACE);
  const letters = completed ? text.slice(0, -1) : text;
  return { scope: completed ? 'WORD' : 'FRAGMENT', text: letters.slice(letters.lastIndexOf(SPACE) + 1) };
}
