import { loadDictionary, withOwnWords } from '@throwdown/dictionary';
import { seededRandom } from '@throwdown/random';
import { analyseMatch, makePuzzle, playWordMatch, WordBot } from '.';

const dictionary = loadDictionary();
const analyse = (texts, { target = 5, challenger = null, lexicon = dictionary } = {}) =>
  analyseMatch({ texts, target, challenger }, dictionary, lexicon);

describe('a review', () => {
  it('judges a throw alike whatever the opponent went on to throw', () => {
    const judged = ['STA', 'STO', 'STY', 'STQ'].map((theirs) => analyse(['CAT', theirs])[0].throws.at(-1));
    expect(judged[0].cost).toEqual(expect.any(Number));
    expect(judged).toEqual(judged.map(() => judged[0]));
  });

  it('names the hand that the opponent was left with, and letters that beat it', () => {
    const [ann, bo] = analyse(['STAB', 'PUZZ']);
    expect(ann.throws[3]).toMatchObject({ flaw: 'WRONG_HAND', opponentFragment: 'PUZ', opponentHands: [1] });
    for (const { letter, word } of ann.throws[3].stronger)
      expect(`${letter} ${word}`).toMatch(/^[J-R] sta[j-r]/);
    expect(bo.throws[2]).toMatchObject({ flaw: 'CORNERED', handsAfter: [1] });
    ann.chances.forEach((chance, round) => expect(chance + bo.chances[round]).toBeCloseTo(1, 3));
  });

  it('says the same of a player in either seat', () => {
    const [first, second] = [analyse(['QUIZ_JAZZ', 'AM_AM_A_M'])[0], analyse(['AM_AM_A_M', 'QUIZ_JAZZ'])[1]];
    expect(second.chances).toEqual(first.chances.map((chance) => expect.closeTo(chance, 3)));
    expect(second.throws.map(({ cost }) => cost)).toEqual(
      first.throws.map(({ cost }) => expect.closeTo(cost, 2)),
    );
    expect(second.throws.map(({ flaw }) => flaw)).toEqual(first.throws.map(({ flaw }) => flaw));
  });

  it('tells of each bluff that went unchallenged, once, by the league’s own words', () => {
    const texts = ['CAT_IS_ON', 'QZX_DO_JQ'];
    const [ann, bo] = analyse(texts, { target: 9 });
    expect([ann.missedChallenges, bo.missedChallenges]).toEqual([[2, 9], []]);
    expect(bo.throws.flatMap(({ round, flaw }) => (flaw === 'BLUFF' ? round : []))).toEqual([2, 9]);
    expect(ann.chances.slice(2, 5)).toEqual([1, 1, 1]);
    expect(analyse(texts, { target: 9, challenger: 0 })[0].missedChallenges).toEqual([2]);
    const lexicon = withOwnWords(dictionary, new Map([['qzx', true]]), 1);
    expect(analyse(texts, { target: 9, lexicon })[0].missedChallenges).toEqual([9]);
  });
});

test('the Master never bluffs, even where a league has banned the words that it likes', () => {
  const banned = dictionary.commonWords(80).filter((word) => /^[a-r]/.test(word) && word.length < 5);
  const lexicon = withOwnWords(dictionary, new Map(banned.map((word) => [word, false])), 1);
  const players = { master: new WordBot('MASTER', dictionary), expert: new WordBot('EXPERT', dictionary) };
  const random = seededRandom('master');
  for (let match = 0; match < 10; match++)
    expect(playWordMatch(players, 5, lexicon, random).outcome.ending).toBe('PLAYED_OUT');
});

test('a puzzle’s answer wins against every spelling, and no other letter wins each round', () => {
  const handOf = (letter) => (letter === '_' || letter > 'R' ? 1 : letter > 'I' ? 2 : 0);
  /** The hands of each way to go on for so many throws, by brute force over the list of words. */
  const waysOn = (fragment, count) =>
    [...dictionary.wordsStartingWith(fragment)].map((word) =>
      `${word.toUpperCase()}_`.slice(fragment.length).slice(0, count),
    );
  for (let seed = 0; seed < 12; seed++) {
    const count = 2 + (seed % 2);
    const { fragment, opponentFragment, line, word, letters } = makePuzzle(
      dictionary,
      count,
      seededRandom(seed),
    );
    const theirs = waysOn(opponentFragment, count);
    const wins = (mine) =>
      theirs.every(
        (way) =>
          way.length === count &&
          [...mine].every((letter, round) => handOf(letter) === (handOf(way[round]) + 1) % 3),
      );
    expect([
      ...new Set(
        waysOn(fragment, count)
          .filter(wins)
          .map(([first]) => first),
      ),
    ]).toEqual([line[0]]);
    expect(letters.filter(({ outcome }) => outcome === 'WINS')).toEqual([
      { letter: line[0], outcome: 'WINS' },
    ]);
    expect(dictionary.level(word)).toBeLessThanOrEqual(20);
  }
});
