import { unchecked } from '@throwdown/graphql';
import { Query, Resolver } from '@nestjs/graphql';
import type { Context } from '@throwdown/graphql';
import { Matches } from '@throwdown/matches';
import type { Feature } from '@throwdown/runtime';
import * as queries from './verify-match';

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
  graphql: [unchecked('verification.graphql', import.meta.url)],
  resolvers: [VerificationResolver],
};
