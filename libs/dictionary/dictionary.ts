/** SCOWL's "small" size: words that any adult reader knows. */
export const COMMON_LEVEL = 35;

/** Words are lower case, a to z. Arguments may be in either case. */
export interface Dictionary {
  /** Names this exact list of words. A ruling records it. */
  readonly version: string;
  has(word: string): boolean;
  /** Whether some word starts with, or is, the fragment. */
  hasPrefix(fragment: string): boolean;
  /** The letters that leave the fragment the start of a word, in alphabetical order. */
  nextLetters(fragment: string): string[];
  /** From 10 (the commonest) to 80 (the rarest); undefined for what is not a word. */
  level(word: string): number | undefined;
  /** The words that start with the fragment, in alphabetical order. */
  wordsStartingWith(fragment: string): Iterable<string>;
  /** The words that a bot may spell, in alphabetical order: none is offensive or rarer than `maxLevel`. */
  commonWords(maxLevel?: number): readonly string[];
}

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

/**
 * A dictionary over sorted lines of `word level`, with `!` after the level of a word that may offend.
 * It searches the text in place: splitting 250,000 lines would cost more than a day of look-ups.
 */
export class WordList implements Dictionary {
  private readonly common = new Map<number, readonly string[]>();

  constructor(
    readonly version: string,
    private readonly lines: string,
  ) {}

  has(word: string): boolean {
    return this.level(word) !== undefined;
  }

  hasPrefix(fragment: string): boolean {
    return !this.wordsStartingWith(fragment).next().done;
  }

  nextLetters(fragment: string): string[] {
    return LETTERS.filter((letter) => this.hasPrefix(fragment + letter));
  }

  level(word: string): number | undefined {
    const wanted = word.toLowerCase();
    const start = this.firstLineFrom(wanted);
    if (start === this.lines.length || this.wordAt(start) !== wanted) return undefined;
    return parseInt(this.lines.slice(start + wanted.length, this.lineAfter(start)), 10);
  }

  *wordsStartingWith(fragment: string): Generator<string> {
    const wanted = fragment.toLowerCase();
    for (let start = this.firstLineFrom(wanted); start < this.lines.length; start = this.lineAfter(start)) {
      const word = this.wordAt(start);
      if (!word.startsWith(wanted)) return;
      yield word;
    }
  }

  commonWords(maxLevel = COMMON_LEVEL): readonly string[] {
    let words = this.common.get(maxLevel);
    if (!words) {
      const found: string[] = [];
      for (const [, word, level] of this.lines.matchAll(/^([a-z]+) (\d+)$/gm)) {
        if (word && Number(level) <= maxLevel) found.push(word);
      }
      this.common.set(maxLevel, (words = found));
    }
    return words;
  }

  /** Where the first line starts whose word does not sort before `wanted`. */
  private firstLineFrom(wanted: string): number {
    let low = 0;
    let high = this.lines.length;
    while (low < high) {
      const middle = this.lines.lastIndexOf('\n', ((low + high) >> 1) - 1) + 1;
      if (this.wordAt(middle) < wanted) low = this.lineAfter(middle);
      else high = middle;
    }
    return low;
  }

  private wordAt(start: number): string {
    return this.lines.slice(start, this.lines.indexOf(' ', start));
  }

  private lineAfter(start: number): number {
    return this.lines.indexOf('\n', start) + 1;
  }
}
