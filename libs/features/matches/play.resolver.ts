import { Mutation, Resolver } from '@nestjs/graphql';
import type { Context } from '@throwdown/graphql';
import type { Result } from '@throwdown/kernel';
import type { InputOf } from './input';
import { Concede, SayReady, SubmitThrow } from './play/play-commands';
import { StartMatch } from './play/start';

@Resolver()
export class PlayResolver {
  @Mutation()
  matchStart(_: unknown, { input }: InputOf<typeof StartMatch>, context: Context): Promise<Result<object>> {
    return context.command(StartMatch, input);
  }

  @Mutation()
  throwSubmit(_: unknown, { input }: InputOf<typeof SubmitThrow>, context: Context): Promise<Result<object>> {
    return context.command(SubmitThrow, input);
  }

  @Mutation()
  matchConcede(_: unknown, { input }: InputOf<typeof Concede>, context: Context): Promise<Result<object>> {
    return context.command(Concede, input);
  }

  @Mutation()
  matchReady(_: unknown, { input }: InputOf<typeof SayReady>, context: Context): Promise<Result<object>> {
    return context.command(SayReady, input);
  }
}
