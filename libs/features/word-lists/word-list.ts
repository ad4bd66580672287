import { LEAGUE_IS_KEY } from '@throwdown/access';
import { loadDictionary, withOwnWords } from '@throwdown/dictionary';
import type { StreamKind, Unit } from '@throwdown/event-log';
import type { EventDefinitions, EventOf, Lexicon } from '@throwdown/kernel';
import { lookup } from '@throwdown/runtime';
import { List } from 'immutable';
import { z } from 'zod';

const words = z.array(z.string());

export const wordListEvents = {
  WordListChanged: {
    description: 'A league changed its own words. It reaches only matches that start later.',
    data: z.object({
      added: words.describe('Now words, in lower case.'),
      banned: words.describe('No longer words.'),
      reset: words.describe('Left to the dictionary again.'),
      byAccountId: z.string().nullable(),
    }),
  },
} satisfies EventDefinitions;

type WordListEvent = EventOf<typeof wordListEvents>;

/** Every change to a league's own words. A version of the list is a number of changes. */
type WordListHistory = List<WordListEvent['data']>;

export const wordListStream: StreamKind<WordListHistory, WordListEvent> = {
  type: 'word-list',
  initial: List(),
  evolve: (history, { data }) => history.push(data),
};

/** A league's own words at a version: true for one that is added, false for one that is banned. */
export function ownWords(history: WordListHistory, version = history.size): Map<string, boolean> {
  const own = new Map<string, boolean>();
  for (const { added, banned, reset } of history.take(version)) {
    for (const word of added) own.set(word, true);
    for (const word of banned) own.set(word, false);
    for (const word of reset) own.delete(word);
  }
  return own;
}

/** The dictionary with a league's own words. */
export function lexiconAt(history: WordListHistory, version = history.size): Lexicon {
  return withOwnWords(loadDictionary(), ownWords(history, version), version);
}

/** The league's words at a version, such as a match's `terms.wordListVersion`. By default, as they are now. */
export async function lexiconIn(unit: Unit, version?: number): Promise<Lexicon> {
  return lexiconAt(await unit.load(wordListStream, unit.leagueId), version);
}

export async function wordListVersionIn(unit: Unit): Promise<number> {
  return (await unit.load(wordListStream, unit.leagueId)).size;
}

export const WordLists = lookup(LEAGUE_IS_KEY, async ({ log }, leagueIds: readonly string[]) =>
  (await log.load(wordListStream, leagueIds)).map((found) => found?.state ?? wordListStream.initial),
);
