import { loadDictionary } from '@throwdown/dictionary';
import type { Lexicon } from '@throwdown/kernel';
import { seededRandom } from '@throwdown/random';
import { playWordMatch, WordBot, wordMove, wordPartner, type WordPlayer } from '.';

const lexicon = loadDictionary();
const random = seededRandom('word bots');
const beginner = new WordBot('BEGINNER', lexicon);
const regular = new WordBot('REGULAR', lexicon);
const expert = new WordBot('EXPERT', lexicon);

const times = <T>(length: number, each: () => T): T[] => Array.from({ length }, each);
const matches = (count: number, bot: WordPlayer, opponent: WordPlayer) =>
  times(count, () => playWordMatch({ bot, opponent }, 5, lexicon, random));
const facing = (theirs: string, words: Lexicon = lexicon) => ({
  mine: 'A'.repeat(theirs.length),
  theirs,
  lexicon: words,
});

function league(added: string[], banned: (word: string) => boolean): Lexicon {
  const words = (start: string) => [
    ...lexicon.wordsStartingWith(start),
    ...added.filter((word) => word.startsWith(start)),
  ];
  return {
    version: 'league',
    has: (word) => (lexicon.has(word) || added.includes(word)) && !banned(word),
    hasPrefix: (start) => words(start).some((word) => !banned(word)),
  };
}

describe('under the referee', () => {
  it.each([
    ['the expert', 'random letters', expert, wordPartner('random-legal', expert), 36],
    ['the expert', 'best responses', expert, wordPartner('best-response', expert), 34],
    ['the regular', 'the beginner', regular, beginner, 28],
  ])('%s beats %s', (_bot, _opponent, bot, opponent, wins) => {
    expect(
      matches(40, bot, opponent).filter(({ outcome }) => outcome?.winnerId === 'bot').length,
    ).toBeGreaterThanOrEqual(wins);
  });

  it('the expert finishes against itself on points', () => {
    expect(new Set(matches(20, expert, expert).map(({ outcome }) => outcome?.ending))).toEqual(
      new Set(['PLAYED_OUT']),
    );
  });

  it.each([beginner, regular, expert])('$level answers every challenge', (bot) => {
    const heckler = {
      ...wordPartner('random-legal', expert),
      challenges: ({ theirs }: { theirs: string }) => theirs !== '' && random() < 0.3,
    };
    const challenged = matches(40, bot, heckler).filter(({ challenge }) => challenge?.challengedId === 'bot');
    expect(challenged.length).toBeGreaterThan(25);
    expect(challenged.filter(({ outcome }) => outcome?.winnerId !== 'bot')).toEqual([]);
  });
});

describe('challenges', () => {
  it.each([
    ['', false],
    ['DJ', false],
    ['DJINNI_', false],
    ['XQZ_CA', false],
    ['CAT_QZ', true],
    ['CAC_', true],
    ['_', true],
    ['CAT__', true],
  ])('the expert facing %j: %s', (theirs, challenges) => {
    expect(expert.challenges(facing(theirs), random)).toBe(challenges);
    expect(wordMove(expert, 'LAST_CALL', facing(theirs), random).type).toBe(
      challenges ? 'Challenge' : 'Concede',
    );
  });

  it.each([beginner, regular])('$level lets a short bluff pass, but not a long one for ever', (bot) => {
    expect(times(50, () => bot.challenges(facing('CATQ'), random))).not.toContain(true);
    expect(times(50, () => bot.challenges(facing('CATQQQQQ'), random))).toContain(true);
  });

  it('the regular can be lured by a rare word', () => {
    expect(regular.challengesAtLastCall(facing('DJINN'), random)).toBe(true);
  });
});

describe("a league's own words", () => {
  it('count in a challenge', () => {
    const words = league(['qzar'], (word) => word === 'cat');
    expect(['QZ', 'CAT_'].map((theirs) => expert.challenges(facing(theirs, words), random))).toEqual([
      false,
      true,
    ]);
  });

  it('are kept to in spelling and answering', () => {
    const view = {
      mine: 'CAT',
      theirs: 'DOG',
      lexicon: league([], (word) => word.startsWith('cat') && word !== 'cattle'),
    };
    expect(new Set(times(10, () => expert.letter(view, random)))).toEqual(new Set(['T']));
    expect(expert.answer(view)).toBe('cattle');
  });

  it('are a way out when it knows no other', () => {
    const view = { mine: 'QZ', theirs: 'DO', lexicon: league(['qzar'], () => false) };
    expect([expert.letter(view, random), expert.answer(view)]).toEqual(['A', 'qzar']);
  });
});

it('the expert beats the only class that the opponent has left', () => {
  const view = { mine: 'CAT_', theirs: 'PUZZ', lexicon };
  expect(times(20, () => expert.letter(view, random)).join('')).toMatch(/^[A-I]+$/);
});

describe('in the sentence variant', () => {
  it('the answer is whole clauses of dictionary words, starting with the text', () => {
    for (let mine = ''; mine.length < 200;) {
      const view = { mine, theirs: 'A_'.repeat(100).slice(0, mine.length), lexicon, sentences: true };
      const words = regular.answer(view).split(' ');
      expect(`${words.join('_')}_`.slice(0, mine.length)).toBe(mine.toLowerCase());
      expect([words.length % 4, words.filter((word) => !lexicon.has(word))]).toEqual([3, []]);
      mine += regular.letter(view, random);
    }
  });

  it('last call is used to ask for the sentence, once there is some of it', () => {
    const asks = (theirs: string) =>
      expert.challengesAtLastCall({ ...facing(theirs), sentences: true }, random);
    expect([asks('MY_IS'), asks('MY_IS_CAT')]).toEqual([false, true]);
  });

  it('a bad word stays open to challenge', () => {
    expect(expert.challenges({ ...facing('XQZ_CA'), sentences: true }, random)).toBe(true);
  });
});
