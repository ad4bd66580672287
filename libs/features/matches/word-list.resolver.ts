import { Mutation, ResolveField, Resolver } from '@nestjs/graphql';
import { type Connection, type Context, type PageArgs, pageOf, readPage } from '@throwdown/graphql';
import type { Result } from '@throwdown/kernel';
import type { League } from '@throwdown/leagues';
import type { InputOf } from './input';
import { ownWords, WordLists } from './word-list';
import { ChangeWordList } from './word-list-commands';

@Resolver('League')
export class WordListResolver {
  @ResolveField()
  async words(
    { id }: League,
    args: PageArgs & { status?: string | null },
    context: Context,
  ): Promise<Connection<object>> {
    const own = ownWords(await context.load(WordLists, id));
    const words = [...own.keys()]
      .sort()
      .map((word) => ({ word, status: own.get(word) ? 'ADDED' : 'BANNED' }))
      .filter(({ status }) => status === (args.status ?? status));
    return pageOf(words, readPage(args, 'string'), ({ word }) => [word]);
  }

  @Mutation()
  wordListUpdate(
    _: unknown,
    { input }: InputOf<typeof ChangeWordList>,
    context: Context,
  ): Promise<Result<object>> {
    return context.command(ChangeWordList, input);
  }
}
