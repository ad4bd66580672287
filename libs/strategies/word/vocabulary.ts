import type { Triple } from '@throwdown/classic-strategies';
import type { Lexicon } from '@throwdown/kernel';
import { handOfLetter, SPACE } from './letters';

/** A letter that a fragment can go on with. */
export interface Step {
  readonly letter: string;
  /** How many words go that way. */
  readonly words: number;
  /** The points it is likely to cost later, by leaving fewer than three classes open: 0 or less. */
  readonly outlook: number;
}

/** What a round is worth with one, two or three classes open, against an opponent who has all three. */
const WORTH = [0, -1, -1 / 3, 0];
const LOOKAHEAD = 5;
const DISCOUNT = 0.8;
/** Longer fragments have too few words to be worth remembering. */
const LONGEST_CACHED = 2;

/** The words that a bot knows. */
export class Vocabulary implements Pick<Lexicon, 'has' | 'hasPrefix'> {
  private readonly cache = new Map<string, readonly Step[]>();

  /** The words must be in lower case and alphabetical order. */
  constructor(private readonly words: readonly string[]) {}

  has(word: string): boolean {
    return this.words[this.firstFrom(word)] === word;
  }

  hasPrefix(fragment: string): boolean {
    return this.words[this.firstFrom(fragment)]?.startsWith(fragment) ?? false;
  }

  /** The first word with this start that the match's dictionary has too: a league may have banned some. */
  complete(fragment: string, lexicon: Lexicon): string | undefined {
    for (let index = this.firstFrom(fragment); ; index++) {
      const word = this.words[index];
      if (!word?.startsWith(fragment)) return undefined;
      if (lexicon.has(word)) return word;
    }
  }

  steps(fragment: string): readonly Step[] {
    const steps =
      this.cache.get(fragment) ??
      this.branch(this.firstFrom(fragment), this.firstFrom(`${fragment}~`), fragment.length, LOOKAHEAD);
    if (fragment.length <= LONGEST_CACHED) this.cache.set(fragment, steps);
    return steps;
  }

  /** Splits a run of words that share their first `length` letters by the letter that comes next. */
  private branch(from: number, to: number, length: number, lookahead: number): Step[] {
    const steps: Step[] = [];
    for (let start = from, end = from; start < to; start = end) {
      const letter = this.words[start]?.[length];
      while (end < to && this.words[end]?.[length] === letter) end++;
      const goesOn = letter !== undefined && lookahead > 0;
      const outlook = goesOn ? outlookOf(this.branch(start, end, length + 1, lookahead - 1)) : 0;
      steps.push({ letter: letter ?? SPACE, words: end - start, outlook });
    }
    return steps;
  }

  private firstFrom(text: string): number {
    let [low, high] = [0, this.words.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.words[middle] ?? '') < text) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** The best outlook in each class, or -Infinity where the class is closed. */
export function bestOutlooks(steps: readonly Step[]): Triple {
  const best: Triple = [-Infinity, -Infinity, -Infinity];
  for (const { letter, outlook } of steps) {
    const hand = handOfLetter(letter);
    best[hand] = Math.max(best[hand], outlook);
  }
  return best;
}

function outlookOf(steps: readonly Step[]): number {
  const open = bestOutlooks(steps).filter(Number.isFinite);
  return (WORTH[open.length] ?? 0) + (DISCOUNT * open.reduce((sum, next) => sum + next, 0)) / open.length;
}
