// A position in which one letter, and no other, wins whatever the opponent does. That is proved by trying every line,
// with the whole dictionary for both sides, and owes nothing to the engine's fitted values.
import type { Hand } from '@throwdown/classic-strategies';
import type { Dictionary } from '@throwdown/dictionary';
import { pick, type Random } from '@throwdown/random';
import { marginOf } from './engine';
import { ALPHABET, fragmentOf, handOfLetter, handsOf, SPACE } from './letters';
import { legalLetters } from './reading';
import { Vocabulary } from './vocabulary';

export interface Puzzle {
  readonly fragment: string;
  readonly opponentFragment: string;
  /** The solver needs this many points. The opponent needs one. */
  readonly pointsNeeded: number;
  /** The letters that win, of which the first is the answer. */
  readonly line: string;
  readonly word: string;
  /** The only hand that the opponent has in each round, and one way for them to spell it. */
  readonly opponentHands: readonly Hand[];
  readonly opponentLine: string;
  readonly opponentWord: string;
  readonly letters: readonly { readonly letter: string; readonly outcome: Outcome }[];
}

type Outcome = 'WINS' | 'NO_WORD' | 'LOSES_ROUND' | 'TIES_ROUND' | 'FAILS_LATER';

/** SCOWL's two commonest sizes. */
const EVERYDAY = 20;
/** Letters of the right hand that are wrong all the same. */
const DECOYS = 2;
const TRIES_AN_OPPONENT = 600;
/** A longer one gives its word away. */
const LONGEST_FRAGMENT = 4;

class Prover {
  private readonly open = new Map<string, string[]>();

  constructor(private readonly dictionary: Dictionary) {}

  lettersAfter(fragment: string): string[] {
    if (!this.open.has(fragment)) this.open.set(fragment, legalLetters(fragment, this.dictionary));
    return this.open.get(fragment) as string[];
  }

  /** It ends, because their word does, and at the start of the next they have a letter that beats any. */
  isSureWin(letter: string, mine: string, theirs: string, need: number): boolean {
    const replies = this.lettersAfter(theirs);
    const marginOver = (reply: string): number => marginOf(handOfLetter(letter), handOfLetter(reply));
    if (replies.some((reply) => marginOver(reply) < 0)) return false;
    const next = fragmentOf(mine + letter);
    return replies.every((reply) => {
      const left = need - marginOver(reply);
      return (
        left === 0 ||
        this.lettersAfter(next).some((each) => this.isSureWin(each, next, fragmentOf(theirs + reply), left))
      );
    });
  }

  /** Null unless they have one hand in each of these rounds, however they spell. */
  forcedHands(fragment: string, rounds: number): Hand[] | null {
    const hands: Hand[] = [];
    for (let fragments = [fragment]; hands.length < rounds;) {
      const [hand, another] = handsOf(fragments.flatMap((each) => this.lettersAfter(each)));
      if (hand === undefined || another !== undefined) return null;
      hands.push(hand);
      fragments = fragments.flatMap((each) =>
        this.lettersAfter(each).map((letter) => fragmentOf(each + letter)),
      );
    }
    return hands;
  }
}

/** A word with its space, split at random so that two letters or more go before `count` throws. */
function splitAtRandom(word: string, count: number, random: Random): [fragment: string, line: string] | null {
  const room = Math.min(word.length - count, LONGEST_FRAGMENT - 1);
  if (room < 1) return null;
  const at = 2 + Math.floor(random() * room);
  return [word.slice(0, at), (word + SPACE).slice(at, at + count)];
}

export function makePuzzle(dictionary: Dictionary, pointsNeeded: number, random: Random): Puzzle {
  const words = dictionary.commonWords(EVERYDAY);
  const everyday = new Vocabulary(words);
  const prover = new Prover(dictionary);
  for (;;) {
    const opponentWord = pick(words, random);
    const [theirs, opponentLine] = splitAtRandom(opponentWord, pointsNeeded, random) ?? [];
    if (!theirs || !opponentLine) continue;
    if (handsOf(legalLetters(theirs, everyday)).length > 1) continue;
    const opponentHands = prover.forcedHands(theirs, pointsNeeded);
    if (!opponentHands) continue;
    const marginAt = (letter: string, round = 0): number =>
      marginOf(handOfLetter(letter), opponentHands[round] as Hand);

    for (let tries = 0; tries < TRIES_AN_OPPONENT; tries++) {
      const word = pick(words, random);
      const [mine, line] = splitAtRandom(word, pointsNeeded, random) ?? [];
      if (!mine || !line || ![...line].every((letter, round) => marginAt(letter, round) > 0)) continue;
      if (legalLetters(mine, everyday).filter((letter) => marginAt(letter) > 0).length <= DECOYS) continue;
      const legal = prover.lettersAfter(mine);
      const winning = legal.filter((letter) => prover.isSureWin(letter, mine, theirs, pointsNeeded));
      if (winning.length !== 1) continue;

      const outcomeOf = (letter: string): Outcome => {
        if (!legal.includes(letter)) return 'NO_WORD';
        if (marginAt(letter) <= 0) return marginAt(letter) < 0 ? 'LOSES_ROUND' : 'TIES_ROUND';
        return letter === winning[0] ? 'WINS' : 'FAILS_LATER';
      };
      return {
        fragment: mine.toUpperCase(),
        opponentFragment: theirs.toUpperCase(),
        line: line.toUpperCase(),
        opponentLine: opponentLine.toUpperCase(),
        letters: [...ALPHABET, SPACE].map((letter) => ({
          letter: letter.toUpperCase(),
          outcome: outcomeOf(letter),
        })),
        ...{ pointsNeeded, word, opponentWord, opponentHands },
      };
    }
  }
}
