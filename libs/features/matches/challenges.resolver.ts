import { Mutation, ResolveField, Resolver } from '@nestjs/graphql';
import type { Context } from '@throwdown/graphql';
import type { Result } from '@throwdown/kernel';
import { AuthorNames } from '@throwdown/leagues';
import { type Appeal, appealDeadline, barToAppeal } from '@throwdown/referee';
import {
  AcceptVerdict,
  AnswerChallenge,
  CallReferee,
  RaiseAppeal,
  RaiseChallenge,
} from './challenges/challenge-commands';
import type { InputOf } from './input';
import type { LoadedMatch } from './matches';
import { RuleOnAppeal, RuleOnSentence } from './officiating/officiating-commands';
import { Reasons } from './officiating/reasons';
import { viewerSeatId } from './seating';

function appealView(
  { playerId, at, status, reasonId, decidedBy }: Appeal,
  leagueId: string,
  context: Context,
): object {
  return {
    playerId,
    status,
    at: new Date(at),
    reason: () => reasonId && context.load(Reasons, reasonId),
    refereeName: () =>
      decidedBy?.accountId && context.load(AuthorNames, { accountId: decidedBy.accountId, leagueId }),
    refereeReason: () => decidedBy?.reasonId && context.load(Reasons, decidedBy.reasonId),
  };
}

@Resolver('Match')
export class ChallengesResolver {
  @ResolveField()
  challenge(match: LoadedMatch, _: unknown, context: Context): object | null {
    const { state, leagueId } = match;
    if (!state.challenge) return null;
    const now = context.platform.clock.now();
    const deadline = appealDeadline(state);
    return {
      ...state.challenge,
      ...state.challenge.ruling,
      appealUntil: deadline !== null && deadline >= now ? new Date(deadline) : null,
      appeal: state.appeal && appealView(state.appeal, leagueId, context),
      async viewerCanAppeal() {
        const seatId = await viewerSeatId(context, match);
        return seatId !== null && !barToAppeal(state, seatId, now);
      },
    };
  }

  @Mutation()
  challengeRaise(
    _: unknown,
    { input }: InputOf<typeof RaiseChallenge>,
    context: Context,
  ): Promise<Result<object>> {
    return context.command(RaiseChallenge, input);
  }

  @Mutation()
  challengeAnswer(
    _: unknown,
    { input }: InputOf<typeof AnswerChallenge>,
    context: Context,
  ): Promise<Result<object>> {
    return context.command(AnswerChallenge, input);
  }

  @Mutation()
  verdictAccept(
    _: unknown,
    { input }: InputOf<typeof AcceptVerdict>,
    context: Context,
  ): Promise<Result<object>> {
    return context.command(AcceptVerdict, input);
  }

  @Mutation()
  refereeCall(_: unknown, { input }: InputOf<typeof CallReferee>, context: Context): Promise<Result<object>> {
    return context.command(CallReferee, input);
  }

  @Mutation()
  challengeRule(
    _: unknown,
    { input }: InputOf<typeof RuleOnSentence>,
    context: Context,
  ): Promise<Result<object>> {
    return context.command(RuleOnSentence, input);
  }

  @Mutation()
  appealRaise(_: unknown, { input }: InputOf<typeof RaiseAppeal>, context: Context): Promise<Result<object>> {
    return context.command(RaiseAppeal, input);
  }

  @Mutation()
  appealRule(_: unknown, { input }: InputOf<typeof RuleOnAppeal>, context: Context): Promise<Result<object>> {
    return context.command(RuleOnAppeal, input);
  }
}
