import { Query, Resolver } from '@nestjs/graphql';
import type { Context } from '@throwdown/graphql';
import { Matches } from '@throwdown/matches';
import type { Feature } from '@throwdown/runtime';
import * as queries from './verify-match';

const typeDefs = /* GraphQL */ `
  extend type Query {
    "Checks a match from its public events, as throwdown verify does. Null if there is no such match."
    matchVerification("The match." matchId: ID!): MatchVerification
  }

  "Whether every revealed throw is the one last sealed, and the rules give every round and result."
  type MatchVerification {
    "Whether all of it holds."
    holds: Boolean!
    "The first thing that does not hold."
    problem: String
    "How many events the match has."
    events: Int!
    "How many revealed throws were found to fit their commitments. Entered and imported throws have none."
    commitments: Int!
  }
`;

@Resolver()
class VerificationResolver {
  @Query()
  async matchVerification(
    _: unknown,
    { matchId }: { matchId: string },
    context: Context,
  ): Promise<queries.Verification | null> {
    const match = await context.load(Matches, matchId);
    return match && context.query(queries.VerifyMatch, match);
  }
}

export const verificationFeature: Feature = {
  name: 'verification',
  operations: [queries],
  typeDefs,
  resolvers: [VerificationResolver],
};
