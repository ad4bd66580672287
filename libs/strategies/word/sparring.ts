import { draw, type Odds } from '@throwdown/classic-strategies';
import { pick, type Random } from '@throwdown/random';
import { byHand, countByHand, fragmentOf, handOfLetter } from './letters';
import type { WordPlayer } from './move';
import { bestResponse, legalLetters } from './reading';
import type { WordBot, WordView } from './word-bot';

type Choice = (mine: string[], theirs: string[], random: Random) => string;

function responding(expect: (legal: Odds) => Odds): Choice {
  return (mine, theirs, random) => {
    const hand = draw(bestResponse(countByHand(mine), expect(countByHand(theirs))), random);
    return pick(
      mine.filter((letter) => handOfLetter(letter) === hand),
      random,
    );
  };
}

const CHOICES = {
  'random-legal': (mine, _, random) => pick(mine, random),
  /** Takes each of the opponent's legal letters to be as likely as the next. */
  'best-response': responding((legal) => legal),
  /** Takes each of their open classes to be. The expert has no model of this one. */
  'class-response': responding((legal) => byHand((hand) => Math.sign(legal[hand]))),
} satisfies Record<string, Choice>;

export type WordPartner = keyof typeof CHOICES;

/** A yardstick that knows the whole dictionary and challenges and answers as `expert` does, but never looks ahead. */
export function wordPartner(name: WordPartner, expert: WordBot): WordPlayer {
  const legal = (text: string, { lexicon }: WordView): string[] =>
    legalLetters(fragmentOf(text.toLowerCase()), lexicon);
  return {
    letter: (view, random) =>
      CHOICES[name](legal(view.mine, view), legal(view.theirs, view), random).toUpperCase(),
    challenges: (view, random) => expert.challenges(view, random),
    challengesAtLastCall: (view, random) => expert.challengesAtLastCall(view, random),
    answer: (view) => expert.answer(view),
  };
}
