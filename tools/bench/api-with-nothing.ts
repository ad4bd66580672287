// `throwdown api`, with one more mutation, which does nothing.
import { Mutation, Resolver } from '@nestjs/graphql';
import { startApi } from '@throwdown/api';
import { features } from '@throwdown/features';
import { ok, type Result } from '@throwdown/kernel';
import { Monitor } from '@throwdown/monitoring';
import { Platform } from '@throwdown/runtime';
import { readSettings } from '@throwdown/settings';

@Resolver()
class NothingResolver {
  @Mutation()
  nothing(): Result<object> {
    return ok({});
  }
}

const typeDefs = /* GraphQL */ `
  type NothingPayload {
    userErrors: [UserError!]!
  }

  extend type Mutation {
    nothing: NothingPayload! @needs(scope: NONE)
  }
`;

const platform = await Platform.open({
  settings: readSettings(process.env),
  features: [...features, { name: 'nothing', typeDefs, resolvers: [NothingResolver] }],
});
await startApi(platform, { before: new Monitor({}).handle });
