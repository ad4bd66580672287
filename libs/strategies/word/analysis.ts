// A finished match, judged throw by throw. A throw is weighed against what the opponent could have thrown, never
// against what they did.
import { HANDS, type Hand } from '@throwdown/classic-strategies';
import { COMMON_LEVEL, type Dictionary } from '@throwdown/dictionary';
import type { Lexicon } from '@throwdown/kernel';
import { type Analysis, type Engine, engineFor, marginOf, type Position, RAREST, START } from './engine';
import { fragmentOf, handOfLetter, handsOf, SPACE, wordsOf } from './letters';
import { isBluff, legalLetters } from './reading';
import { Vocabulary } from './vocabulary';

export interface PlayedMatch {
  /** Both players' revealed throws. */
  readonly texts: readonly [string, string];
  readonly target: number;
  /** Which of them raised a challenge after the last round, if one did. */
  readonly challenger: number | null;
}

export interface Alternative {
  readonly letter: string;
  /** A word that it spells towards, as common as there is. */
  readonly word: string;
  readonly gain: number;
}

export interface ThrowAnalysis {
  readonly round: number;
  readonly choice: string;
  readonly fragment: string;
  readonly opponentFragment: string;
  readonly opponentHands: readonly Hand[];
  readonly handsAfter: readonly Hand[];
  /** The chance of winning that it gave up. Null if it cannot be judged. */
  readonly cost: number | null;
  readonly flaw: 'BLUFF' | 'WRONG_HAND' | 'CORNERED' | 'LATER' | null;
  readonly stronger: readonly Alternative[];
}

export interface SeatAnalysis {
  /** Before the first round, and after each. */
  readonly chances: number[];
  readonly throws: ThrowAnalysis[];
  /** The rounds after which a challenge first came to be right, where they made none before the word was gone. */
  readonly missedChallenges: number[];
}

/** A smaller loss is within the engine's own error. */
const WORTH_TELLING = 0.04;
const MOST_ALTERNATIVES = 3;
const WORD_LEVELS = [20, COMMON_LEVEL, 60, RAREST];

function missedChallenges(theirs: string, challenged: boolean, lexicon: Lexicon): number[] {
  let start = 0;
  return wordsOf(theirs).flatMap((word) => {
    const before = start;
    start += word.length;
    const at = [...word].findIndex((_, index) => isBluff(word.slice(0, index + 1), lexicon));
    return at < 0 || (challenged && start === theirs.length) ? [] : before + at + 1;
  });
}

type Texts = readonly [mine: string, theirs: string];

/** A match between two rounds, as one player sees it. */
interface Moment {
  readonly texts: Texts;
  readonly position: Position;
  /** Null once a player has the points, or while one can be challenged. */
  readonly analysis: Analysis | null;
  readonly chance: number;
}

/** Solving a round gives both players' mixes, so the other side needs no search of its own. */
function fromOtherSide({ texts, position, analysis, chance }: Moment): Moment {
  const { mine, theirs, myNeed, theirNeed } = position;
  return {
    texts: [texts[1], texts[0]],
    position: { mine: theirs, theirs: mine, myNeed: theirNeed, theirNeed: myNeed },
    analysis: analysis && { chance: 1 - chance, mine: analysis.theirs, theirs: analysis.mine },
    chance: 1 - chance,
  };
}

class Analyst {
  private readonly engine: Engine;
  private readonly vocabularies: Vocabulary[];

  constructor(
    dictionary: Dictionary,
    private readonly lexicon: Lexicon,
  ) {
    this.engine = engineFor(dictionary);
    this.vocabularies = WORD_LEVELS.map((level) => new Vocabulary(dictionary.commonWords(level)));
  }

  /** Each position of a match, from the first player's side. */
  moments([mine, theirs]: Texts, target: number): Moment[] {
    const { graph } = this.engine;
    let [myNeed, theirNeed] = [target, target];
    return Array.from({ length: mine.length + 1 }, (_, played) => {
      const texts = [mine.slice(0, played), theirs.slice(0, played)] as const;
      const margin =
        played && marginOf(handOfLetter(mine.charAt(played - 1)), handOfLetter(theirs.charAt(played - 1)));
      if (margin > 0) myNeed--;
      if (margin < 0) theirNeed--;
      const [myNode = START, theirNode = START] = texts.map((text) => graph.find(fragmentOf(text)) ?? START);
      const position = { mine: myNode, theirs: theirNode, myNeed, theirNeed };
      const [iBluff, theyBluff] = texts.map((text) => isBluff(text, this.lexicon));
      const analysis =
        iBluff || theyBluff || myNeed <= 0 || theirNeed <= 0 ? null : this.engine.analyse(position);
      // If both bluff, whoever challenges first wins.
      const decided =
        iBluff || theyBluff ? (1 + Number(theyBluff) - Number(iBluff)) / 2 : Number(myNeed <= 0);
      return { texts, position, analysis, chance: analysis?.chance ?? decided };
    });
  }

  judge({ texts: [mine, theirs], position, analysis }: Moment, choice: string): Omit<ThrowAnalysis, 'round'> {
    const { engine, lexicon } = this;
    const [fragment, opponentFragment] = [fragmentOf(mine), fragmentOf(theirs)];
    const handsAt = (text: string): Hand[] => handsOf(legalLetters(fragmentOf(text), lexicon));
    const bluffs = isBluff(mine + choice, lexicon) && lexicon.hasPrefix(fragment);
    const facts = {
      choice: choice.toUpperCase(),
      fragment: fragment.toUpperCase(),
      opponentFragment: opponentFragment.toUpperCase(),
      opponentHands: handsAt(theirs),
      handsAfter: handsAt(mine + choice),
    };
    const unjudged = { ...facts, cost: null, flaw: bluffs ? ('BLUFF' as const) : null, stronger: [] };
    // The engine knows neither offensive words nor a league's own.
    if (!analysis || [fragment, opponentFragment].some((each) => engine.graph.find(each) === null))
      return unjudged;

    const options = engine.graph.edgesFrom(position.mine).flatMap((edge) => {
      const example = this.exampleOf(fragment, edge.letter);
      return example
        ? { ...edge, ...example, chance: engine.chanceWith(position, edge, analysis.theirs) }
        : [];
    });
    const thrown = bluffs ? 0 : options.find(({ letter }) => letter === choice)?.chance;
    if (thrown === undefined) return unjudged;
    const cost = Math.max(thrown, ...options.map(({ chance }) => chance)) - thrown;
    const stronger = options
      .filter(({ chance }) => chance - thrown >= Math.max(WORTH_TELLING, 0.7 * cost))
      .sort((a, b) => a.rarity - b.rarity || b.chance - a.chance)
      .slice(0, MOST_ALTERNATIVES);

    function flawOf(): ThrowAnalysis['flaw'] {
      const [best] = stronger;
      if (bluffs || !best) return unjudged.flaw;
      const worth = (hand: Hand): number =>
        facts.opponentHands.reduce<number>((sum, other) => sum + marginOf(hand, other), 0);
      if (facts.opponentHands.length < HANDS.length && worth(best.hand) > worth(handOfLetter(choice)))
        return 'WRONG_HAND';
      return handsAt(mine + best.letter).length > facts.handsAfter.length ? 'CORNERED' : 'LATER';
    }
    return {
      ...facts,
      cost,
      flaw: flawOf(),
      stronger: stronger.map(({ letter, word, chance }) => ({
        letter: letter.toUpperCase(),
        word,
        gain: chance - thrown,
      })),
    };
  }

  /** Null if the league has banned every word that goes that way. */
  private exampleOf(fragment: string, letter: string): { word: string; rarity: number } | null {
    for (const [rarity, words] of this.vocabularies.entries()) {
      const ends = letter === SPACE && words.has(fragment) && this.lexicon.has(fragment);
      const word = ends ? fragment : words.complete(fragment + letter, this.lexicon);
      if (word) return { word, rarity };
    }
    return null;
  }
}

export function analyseMatch(match: PlayedMatch, dictionary: Dictionary, lexicon: Lexicon): SeatAnalysis[] {
  const analyst = new Analyst(dictionary, lexicon);
  const texts = [match.texts[0].toLowerCase(), match.texts[1].toLowerCase()] as const;
  const first = analyst.moments(texts, match.target);
  return [first, first.map(fromOtherSide)].map((moments, seat) => ({
    chances: moments.map(({ chance }) => chance),
    throws: moments
      .slice(0, -1)
      .map((moment, at) => ({ round: at + 1, ...analyst.judge(moment, texts[seat]?.charAt(at) ?? '') })),
    missedChallenges: missedChallenges(texts[1 - seat] ?? '', match.challenger === seat, lexicon),
  }));
}
