import { implement } from '@throwdown/graphql';
import { Matches } from '@throwdown/matches';
import { VerifyMatch } from './verify-match';

export const verificationResolvers = implement('verification.graphql', import.meta.url, {
  Query: {
    async matchVerification(_, { matchId }, { load, query }) {
      const match = await load(Matches, matchId);
      return match && query(VerifyMatch, { id: match.id, leagueId: match.leagueId, version: match.version });
    },
  },
});
