import fc from 'fast-check';
import { WordList } from './dictionary';
import { dictionaryNotices, loadDictionary } from './index';

describe('the dictionary', () => {
  const dictionary = loadDictionary();

  it.each(['a', 'i', 'bundle', 'CACKLE', 'djinni', 'knob', 'escort', 'cafe', 'colour', 'color', 'nth'])(
    'has %s',
    (word) => expect(dictionary.has(word)).toBe(true),
  );

  it.each(['', 'b', 'bs', 'xs', 'kb', 'lx', 'csch', 'ssh', 'london', 'bundl', 'cat 10', 'zzzzzz'])(
    'lacks "%s"',
    (word) => expect(dictionary.has(word)).toBe(false),
  );

  it('knows where a fragment can lead', () => {
    expect(dictionary.hasPrefix('dj')).toBe(true);
    expect(dictionary.hasPrefix('djx')).toBe(false);
    expect(dictionary.nextLetters('bundl')).toEqual(['e', 'i']);
    expect(dictionary.nextLetters('')).toHaveLength(26);
  });

  it('offers bots common words, and none that offends', () => {
    const common = dictionary.commonWords();
    expect(common).toContain('bundle');
    expect(common.filter((word) => ['djinni', 'bastard', 'bitches', 'raping'].includes(word))).toEqual([]);
    expect(dictionary.level('the')).toBe(10);
  });

  it('names its version and its authors', () => {
    expect(dictionary.version).toMatch(/^scowl-2020\.12\.07-[0-9a-f]{8}$/);
    expect(dictionaryNotices()).toContain('Kevin Atkinson');
  });
});

it('finds in any list what a scan finds', () => {
  const word = fc.stringMatching(/^[a-c]{1,4}$/);
  fc.assert(
    fc.property(fc.uniqueArray(word), word, (words, fragment) => {
      const sorted = words.toSorted();
      const list = new WordList('test', sorted.map((each) => `${each} 10\n`).join(''));
      expect(list.has(fragment)).toBe(words.includes(fragment));
      expect([...list.wordsStartingWith(fragment)]).toEqual(sorted.filter((w) => w.startsWith(fragment)));
    }),
    { seed: 1 },
  );
});
