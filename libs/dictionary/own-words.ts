import type { Dictionary } from './dictionary';

/** The dictionary with a version of a league's own words: true for one that is added, false for one that is banned. */
export function withOwnWords(
  dictionary: Dictionary,
  own: ReadonlyMap<string, boolean>,
  version: number,
): Pick<Dictionary, 'version' | 'has' | 'hasPrefix'> {
  if (version === 0) return dictionary;
  const added = [...own.keys()].filter((word) => own.get(word));
  return {
    version: `${dictionary.version}+league.${version}`,
    has: (word) => own.get(word) ?? dictionary.has(word),
    hasPrefix(fragment) {
      for (const word of dictionary.wordsStartingWith(fragment)) if (own.get(word) !== false) return true;
      return added.some((word) => word.startsWith(fragment));
    },
  };
}
