import type { Lexicon, ReviewStep } from '@throwdown/kernel';
import { LETTERS, SPACE } from './letters';

function openAfter(fragment: string, lexicon: Lexicon): string[] {
  const letters = fragment.toLowerCase();
  if (!lexicon.hasPrefix(letters)) return [];
  return LETTERS.filter((letter) =>
    letter === SPACE
      ? letters !== '' && lexicon.has(letters)
      : lexicon.hasPrefix(letters + letter.toLowerCase()),
  );
}

export function reviewText(text: string, lexicon: Lexicon): ReviewStep[] {
  let fragment = '';
  return [...text].map((choice, index) => {
    const step = { round: index + 1, choice, fragment, open: openAfter(fragment, lexicon) };
    fragment = choice === SPACE ? '' : fragment + choice;
    return step;
  });
}
