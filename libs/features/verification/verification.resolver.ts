import { type Context, implement, type Of } from '@throwdown/graphql';
import { type LoadedMatch, Matches, matchTopics } from '@throwdown/matches';
import { isOver } from '@throwdown/referee';
import { VerifyMatch } from './verify-match';

function verify(
  { query }: Context,
  { id, leagueId, version }: LoadedMatch,
): Promise<Of<'MatchVerification'>> {
  return query(VerifyMatch, { id, leagueId, version });
}

export const verificationResolvers = implement('verification.graphql', import.meta.url, {
  Query: {
    async matchVerification(_, { matchId, ifFinished }, context) {
      const match = await context.load(Matches, matchId);
      return match && (!ifFinished || isOver(match.state)) ? verify(context, match) : null;
    },
  },
  Subscription: {
    async matchVerified(_, { matchId }, context) {
      await context.require(Matches, matchId, 'match');
      return context.live([matchTopics.everyone(matchId)], async () => {
        const match = await context.require(Matches, matchId, 'match');
        return isOver(match.state) ? verify(context, match) : null;
      });
    },
  },
});
