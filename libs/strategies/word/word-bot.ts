import { draw } from '@throwdown/classic-strategies';
import { COMMON_LEVEL, type Dictionary } from '@throwdown/dictionary';
import type { Lexicon } from '@throwdown/kernel';
import { pick, pickWeighted, type Random } from '@throwdown/random';
import { endsClause, wordsForPlace } from './clauses';
import { type Engine, engineFor, MOST_NEED, RAREST, START } from './engine';
import { ALPHABET, byHand, fragmentOf, handOfLetter, SPACE, wordsOf } from './letters';
import { bestMix } from './mix';
import { glance, isBluff, legalLetters, study, type Words } from './reading';
import { bestOutlooks, Vocabulary, type Step } from './vocabulary';

export const WORD_BOT_LEVELS = ['BEGINNER', 'REGULAR', 'EXPERT', 'MASTER'] as const;
export type WordBotLevel = (typeof WORD_BOT_LEVELS)[number];

/** All that a player sees of a match. */
export interface WordView {
  /** The revealed throws, in either case, with `_` for a space. */
  readonly mine: string;
  readonly theirs: string;
  /** The dictionary that this match is refereed by, with the league's added and banned words. */
  readonly lexicon: Lexicon;
  /** The points that each has yet to win. Only the Master asks, and without them it plays as at the start of a first to 5. */
  readonly needs?: readonly [mine: number, theirs: number];
  /** The sentence variant. */
  readonly sentences?: boolean;
}

interface Skill {
  /** The rarest words it knows. */
  readonly rarest: number;
  /** How much a word's later rounds count against this one. */
  readonly foresight: number;
  /** The chance of a challenge, for each letter that has strayed from the words it knows, after the first. */
  readonly suspicion: number;
}

const SKILLS: Record<WordBotLevel, Skill> = {
  BEGINNER: { rarest: 20, foresight: 0, suspicion: 0.05 },
  REGULAR: { rarest: COMMON_LEVEL, foresight: 0.3, suspicion: 0.15 },
  EXPERT: { rarest: 60, foresight: 0.9, suspicion: 0 },
  MASTER: { rarest: RAREST, foresight: 0.9, suspicion: 0 },
};

/** A letter whose outlook is this much worse than another's of its class is thrown 1/e as often. */
const OUTLOOK_SLACK = 0.04;

/** A Word RPS player. It keeps nothing about a match, so one of each level serves a whole site. */
export class WordBot {
  private readonly skill: Skill;
  private readonly known: Vocabulary;
  private readonly everyday: Vocabulary;
  private readonly engine: Engine | null;
  /** Whether it goes by the match's dictionary, and not by the words that it knows. */
  private readonly looksUp: boolean;

  constructor(
    readonly level: WordBotLevel,
    dictionary: Dictionary,
  ) {
    this.skill = SKILLS[level];
    this.known = new Vocabulary(dictionary.commonWords(this.skill.rarest));
    this.looksUp = level === 'EXPERT' || level === 'MASTER';
    this.everyday = this.looksUp ? new Vocabulary(dictionary.commonWords()) : this.known;
    this.engine = level === 'MASTER' ? engineFor(dictionary) : null;
  }

  /** A capital letter, or `_`. It never bluffs. */
  letter(view: WordView, random: Random): string {
    const [mine, theirs] = [view.mine.toLowerCase(), view.theirs.toLowerCase()];
    const fragment = fragmentOf(mine);
    const solved = !view.sentences && this.solve(fragment, fragmentOf(theirs), view, random);
    if (solved) return solved.toUpperCase();
    const words = view.sentences ? wordsForPlace(mine.split(SPACE).length - 1) : this.known;
    const steps = words
      .steps(fragment)
      .filter(({ letter }) =>
        letter === SPACE ? view.lexicon.has(fragment) : words.complete(fragment + letter, view.lexicon),
      );
    if (steps.length === 0) return wayOut(fragment, view.lexicon, random).toUpperCase();
    return this.chooseStep(steps, { ...view, mine, theirs }, random).letter.toUpperCase();
  }

  /** Ask once a round, before throwing. */
  challenges(view: WordView, random: Random): boolean {
    if (this.looksUp) return strayed(view, view.lexicon) > 0;
    return random() < this.skill.suspicion * (strayed(view, this.known) - 1);
  }

  /** Whether to challenge at last call, rather than concede. With nothing to lose, any doubt will do. */
  challengesAtLastCall(view: WordView, random: Random): boolean {
    if (this.level === 'BEGINNER') return this.challenges(view, random);
    // It cannot tell good grammar from bad, but by the third word there is enough of it to go wrong.
    if (view.sentences && view.theirs.split(SPACE).length > 2) return true;
    return strayed(view, this.looksUp ? view.lexicon : this.known) > 0;
  }

  /** The word it was spelling or, in the sentence variant, a whole sentence that starts with its text. */
  answer({ mine, lexicon, sentences }: WordView): string {
    const words = mine.toLowerCase().split(SPACE);
    const fragment = words.pop() ?? '';
    const finish = (start: string, from: Vocabulary): string =>
      from.complete(start, lexicon) ?? anyWord(start, lexicon);
    if (!sentences) return this.everyday.complete(fragment, lexicon) ?? finish(fragment, this.known);

    words.push(finish(fragment, wordsForPlace(words.length)));
    while (!endsClause(words.length)) words.push(finish('', wordsForPlace(words.length)));
    return words.join(' ');
  }

  /** Null below the Master's level, and where the league has banned every word that fits. */
  private solve(
    fragment: string,
    theirs: string,
    { lexicon, needs }: WordView,
    random: Random,
  ): string | null {
    const mine = this.engine?.graph.find(fragment);
    if (!this.engine || mine == null) return null;
    const { graph } = this.engine;
    const letters = graph
      .edgesFrom(mine)
      .filter(({ letter }) =>
        letter === SPACE ? lexicon.has(fragment) : this.known.complete(fragment + letter, lexicon),
      );
    if (letters.length === 0) return null;
    const [myNeed, theirNeed] = needs ?? [MOST_NEED, MOST_NEED];
    // After a word that only the league has, they may throw anything.
    const position = { mine, theirs: graph.find(theirs) ?? START, myNeed, theirNeed };
    return pickWeighted(this.engine.analyse(position, letters).mine, ({ odds }) => odds, random).letter;
  }

  private chooseStep(steps: readonly Step[], { mine, theirs, lexicon }: WordView, random: Random): Step {
    // A beginner spells a word and pays the opponent no attention.
    if (this.level === 'BEGINNER') return pickWeighted(steps, (step) => step.words, random);

    const reading = this.looksUp ? study(mine, theirs, lexicon, this.everyday) : glance(theirs, this.known);
    const { foresight } = this.skill;
    const outlooks = bestOutlooks(steps);
    const hand = draw(
      bestMix(
        reading,
        byHand((each) => foresight * outlooks[each]),
      ),
      random,
    );
    return pickWeighted(
      steps.filter(({ letter }) => handOfLetter(letter) === hand),
      ({ outlook }) => Math.exp((foresight * (outlook - outlooks[hand])) / OUTLOOK_SLACK),
      random,
    );
  }
}

/** By how many throws the part of the opponent's text that is open to challenge has left these words. */
function strayed({ theirs, sentences }: WordView, words: Words): number {
  const spelled = wordsOf(theirs.toLowerCase());
  return (sentences ? spelled : spelled.slice(-1))
    .flatMap((word) => [...word].map((_, index) => word.slice(0, index + 1)))
    .filter((start) => isBluff(start, words)).length;
}

/** For a fragment that none of its own words fit, as when a league has banned them all. */
function wayOut(fragment: string, lexicon: Lexicon, random: Random): string {
  const legal = legalLetters(fragment, lexicon);
  if (legal.includes(SPACE)) return SPACE;
  return pick(legal.length > 0 ? legal : ALPHABET, random);
}

/** Some word of the dictionary with this start, or the start itself if there is none. */
function anyWord(start: string, lexicon: Lexicon): string {
  const next = lexicon.has(start) ? undefined : legalLetters(start, lexicon)[0];
  return next ? anyWord(start + next, lexicon) : start;
}
