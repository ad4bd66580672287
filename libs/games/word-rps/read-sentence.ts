import { ok, refuse, type Result } from '@throwdown/kernel';

/** A match's 200 throws spell at most 100 words, and the answer needs room to finish. */
const MAX_SENTENCE_WORDS = 120;
const MAX_CHARACTERS = 2000;

/**
 * The words of a sentence as the game has them: a to z, with `_` for a space. Case, accents, spacing and
 * the punctuation around words are dropped, since none of them can be thrown.
 */
export function readSentence(typed: string): Result<string[]> {
  const tooLong = `A sentence has at most ${MAX_SENTENCE_WORDS} words and ${MAX_CHARACTERS} characters.`;
  if (typed.length > MAX_CHARACTERS) return refuse('SENTENCE_TOO_LONG', tooLong);
  const words = typed
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .split(/[\s_\p{Pd}.,;:!?"“”()]+/u)
    .map((word) => word.replace(/^['‘]|['’]$/g, ''))
    .filter(Boolean);
  const stray = words.find((word) => /[^a-z]/.test(word));
  if (stray) return refuse('NOT_LETTERS', `"${stray}" cannot be thrown: words have only the letters A to Z.`);
  if (words.length === 0) return refuse('SENTENCE_EMPTY', 'The sentence has no words.');
  return words.length > MAX_SENTENCE_WORDS ? refuse('SENTENCE_TOO_LONG', tooLong) : ok(words);
}
