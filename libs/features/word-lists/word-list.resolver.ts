import { implement, pageOf, readPage } from '@throwdown/graphql';
import { ownWords, WordLists } from './word-list';
import { ChangeWordList } from './word-list-commands';

export const wordListResolvers = implement('word-list.graphql', import.meta.url, {
  League: {
    async words({ id }, args, { load }) {
      const own = ownWords(await load(WordLists, id));
      const words = [...own.keys()]
        .sort()
        .map((word) => ({ word, status: own.get(word) ? 'ADDED' : 'BANNED' }) as const)
        .filter(({ status }) => status === (args.status ?? status));
      return pageOf(words, readPage(args, 'string'), ({ word }) => [word]);
    },
  },
  Mutation: {
    wordListUpdate: ChangeWordList,
  },
});
