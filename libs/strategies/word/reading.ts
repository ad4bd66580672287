import { HANDS, oddsFrom, payoffs, peak, type Odds, type Triple } from '@throwdown/classic-strategies';
import type { Lexicon } from '@throwdown/kernel';
import { ALPHABET, byHand, countByHand, fragmentOf, handOfLetter, SPACE } from './letters';
import type { Vocabulary } from './vocabulary';

/** What a bot expects of the opponent's next throw. */
export interface Reading {
  /** How many letters of each class they can throw without bluffing. */
  readonly legal: Odds;
  readonly odds: Odds;
  /** How far to go by `odds`, from 0 to 1. The rest is a guard against their best reply. */
  readonly trust: number;
}

export type Words = Pick<Lexicon, 'has' | 'hasPrefix'>;

/** Whether a challenge to this text would win. */
export function isBluff(text: string, words: Words): boolean {
  if (!text.endsWith(SPACE)) return !words.hasPrefix(fragmentOf(text));
  return !words.has(fragmentOf(text.slice(0, -1)));
}

export function legalLetters(fragment: string, words: Words): string[] {
  const letters = ALPHABET.filter((letter) => words.hasPrefix(fragment + letter));
  return words.has(fragment) ? [...letters, SPACE] : letters;
}

/** The open classes that do best against someone who throws any legal letter. */
export function bestResponse(legal: Odds, against: Odds): Odds {
  const worth = payoffs(against);
  return peak(byHand((hand) => (legal[hand] > 0 ? worth[hand] : -Infinity)));
}

/** Expects any letter that it knows a word for, and half guards against better. */
export function glance(theirs: string, known: Vocabulary): Reading {
  const legal = openClasses(fragmentOf(theirs), known);
  return { legal, odds: oddsFrom(legal, 0), trust: 0.5 };
}

const ROUNDS_STUDIED = 10;
/** How often a player of any style is expected to stray from it. */
const STRAYING = 0.12;

/**
 * Weighs three styles of play against the opponent's throws so far: any legal letter, spelling everyday
 * words, and best-responding. Throws that fit none better than chance mean a player to be wary of.
 */
export function study(mine: string, theirs: string, lexicon: Words, everyday: Vocabulary): Reading {
  const situation = (round: number): { legal: Odds; styles: Odds[] } => {
    const fragment = fragmentOf(theirs.slice(0, round));
    const legal = openClasses(fragment, lexicon);
    const anyClass = oddsFrom(
      byHand((hand) => Math.sign(legal[hand])),
      0,
    );
    const spelled: Triple = [0, 0, 0];
    for (const { letter, words } of everyday.steps(fragment)) spelled[handOfLetter(letter)] += words;
    const responding = bestResponse(legal, openClasses(fragmentOf(mine.slice(0, round)), lexicon));
    const styles = [legal, spelled.some(Boolean) ? spelled : legal, responding].map((counts) => {
      const odds = oddsFrom(counts, 0);
      return byHand((hand) => (1 - STRAYING) * odds[hand] + STRAYING * anyClass[hand]);
    });
    return { legal, styles: [anyClass, ...styles] };
  };

  let weights = [1, 1, 1, 1];
  for (let round = Math.max(0, theirs.length - ROUNDS_STUDIED); round < theirs.length; round++) {
    const thrown = handOfLetter(theirs.charAt(round));
    const { legal, styles } = situation(round);
    if (legal[thrown] > 0) weights = styles.map((odds, style) => odds[thrown] * (weights[style] ?? 0));
  }

  const { legal, styles } = situation(theirs.length);
  const [wary = 0, ...trusted] = weights;
  const expected = byHand((hand) =>
    trusted.reduce((sum, weight, style) => sum + weight * (styles[style + 1]?.[hand] ?? 0), 0),
  );
  const total = HANDS.reduce<number>((sum, hand) => sum + expected[hand], 0);
  return { legal, odds: oddsFrom(expected, 0), trust: total / (total + wary) };
}

/** Someone who is already bluffing may throw anything. */
function openClasses(fragment: string, words: Words): Odds {
  const letters = legalLetters(fragment, words);
  return countByHand(letters.length > 0 ? letters : [...ALPHABET, SPACE]);
}
