import { Mutation, Resolver } from '@nestjs/graphql';
import type { Context } from '@throwdown/graphql';
import type { Result } from '@throwdown/kernel';
import type { InputOf } from './input';
import {
  CloseRound,
  CorrectRecord,
  CorrectResult,
  EnterRound,
  ExtendDeadline,
  ForfeitMatch,
  PauseMatch,
  RecordResult,
  ResumeMatch,
  VoidMatch,
} from './officiating/officiating-commands';

@Resolver()
export class OfficiatingResolver {
  @Mutation()
  roundClose(_: unknown, { input }: InputOf<typeof CloseRound>, context: Context): Promise<Result<object>> {
    return context.command(CloseRound, input);
  }

  @Mutation()
  deadlineExtend(
    _: unknown,
    { input }: InputOf<typeof ExtendDeadline>,
    context: Context,
  ): Promise<Result<object>> {
    return context.command(ExtendDeadline, input);
  }

  @Mutation()
  matchPause(_: unknown, { input }: InputOf<typeof PauseMatch>, context: Context): Promise<Result<object>> {
    return context.command(PauseMatch, input);
  }

  @Mutation()
  matchResume(_: unknown, { input }: InputOf<typeof ResumeMatch>, context: Context): Promise<Result<object>> {
    return context.command(ResumeMatch, input);
  }

  @Mutation()
  matchForfeit(
    _: unknown,
    { input }: InputOf<typeof ForfeitMatch>,
    context: Context,
  ): Promise<Result<object>> {
    return context.command(ForfeitMatch, input);
  }

  @Mutation()
  roundEnter(_: unknown, { input }: InputOf<typeof EnterRound>, context: Context): Promise<Result<object>> {
    return context.command(EnterRound, input);
  }

  @Mutation()
  resultRecord(
    _: unknown,
    { input }: InputOf<typeof RecordResult>,
    context: Context,
  ): Promise<Result<object>> {
    return context.command(RecordResult, input);
  }

  @Mutation()
  resultCorrect(
    _: unknown,
    { input }: InputOf<typeof CorrectResult>,
    context: Context,
  ): Promise<Result<object>> {
    return context.command(CorrectResult, input);
  }

  @Mutation()
  recordCorrect(
    _: unknown,
    { input }: InputOf<typeof CorrectRecord>,
    context: Context,
  ): Promise<Result<object>> {
    return context.command(CorrectRecord, input);
  }

  @Mutation()
  matchVoid(_: unknown, { input }: InputOf<typeof VoidMatch>, context: Context): Promise<Result<object>> {
    return context.command(VoidMatch, input);
  }
}
