import type { Match } from '@throwdown/referee';
import type { Platform } from '@throwdown/runtime';
import { ownWords, WordLists } from '@throwdown/word-lists';
import type { OwnWords } from './questions';

/** The words that a league had added and banned when a match began. */
export async function ownWordsOf(platform: Platform, leagueId: string, { terms }: Match): Promise<OwnWords> {
  const { wordListVersion } = terms;
  const [history] = wordListVersion > 0 ? await platform.query(WordLists, [leagueId]) : [];
  return { ownWords: history ? ownWords(history, wordListVersion) : new Map(), wordListVersion };
}
