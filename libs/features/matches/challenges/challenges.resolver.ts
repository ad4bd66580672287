import { type Context, implement, type Of } from '@throwdown/graphql';
import { type Appeal, appealDeadline, barToAppeal, waitOf } from '@throwdown/referee';
import { canBeHeard, Officials } from '../officiating/authority';
import { RuleOnAppeal, RuleOnSentence } from '../officiating/officiating-commands';
import { authorFields } from '../officiating/reasons';
import { viewerSeatId } from '../seating';
import {
  AcceptVerdict,
  AnswerChallenge,
  CallReferee,
  RaiseAppeal,
  RaiseChallenge,
} from './challenge-commands';

function appealView(context: Context, leagueId: string, appeal: Appeal): Of<'Appeal'> {
  const { reason } = authorFields(context, leagueId, { accountId: null, reasonId: appeal.reasonId });
  const referee = authorFields(context, leagueId, appeal.decidedBy);
  return { ...appeal, reason, refereeName: referee.name, refereeReason: referee.reason };
}

export const challengesResolvers = implement('challenges.graphql', import.meta.url, {
  Match: {
    challenge(match, _, context) {
      const { state, leagueId } = match;
      if (!state.challenge) return null;
      const now = context.now();
      const deadline = appealDeadline(state);
      async function viewerCan(may: (seatId: string) => boolean): Promise<boolean> {
        const seatId = await viewerSeatId(context, match);
        return seatId !== null && may(seatId) && canBeHeard(seatId, await context.load(Officials, leagueId));
      }
      const wait = waitOf(state);
      return {
        ...{ stands: null, basis: null, word: null, dictionaryVersion: null },
        ...state.challenge,
        ...state.challenge.ruling,
        appealUntil: deadline !== null && deadline >= now ? deadline : null,
        appeal: state.appeal && appealView(context, leagueId, state.appeal),
        viewerCanAppeal: () => viewerCan((seatId) => !barToAppeal(state, seatId, now)),
        viewerCanCallReferee: () =>
          viewerCan((seatId) => wait?.kind === 'VERDICT' && wait.playerIds.has(seatId)),
      };
    },
  },
  Mutation: {
    challengeRaise: RaiseChallenge,
    challengeAnswer: AnswerChallenge,
    verdictAccept: AcceptVerdict,
    refereeCall: CallReferee,
    challengeRule: RuleOnSentence,
    appealRaise: RaiseAppeal,
    appealRule: RuleOnAppeal,
  },
});
