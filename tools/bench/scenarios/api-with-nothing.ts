// `throwdown api`, with one more mutation, which does nothing.
import { openApi } from '@throwdown/api';
import { features } from '@throwdown/features';
import { ok } from '@throwdown/kernel';
import { Monitor } from '@throwdown/monitoring';
import { readSettings } from '@throwdown/settings';

const typeDefs = /* GraphQL */ `
  type NothingPayload

  extend type Mutation {
    nothing: NothingPayload! @needs(scope: NONE)
  }
`;

const resolvers = { Mutation: { nothing: async () => ok({}) } };
const api = await openApi(
  {
    settings: readSettings(process.env),
    features: [...features, { name: 'nothing', graphql: [{ typeDefs, resolvers }] }],
  },
  { before: new Monitor({}).handle },
);
await api.listen();
