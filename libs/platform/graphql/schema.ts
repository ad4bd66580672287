import { mergeTypeDefs } from '@graphql-tools/merge';
import { MapperKind, mapSchema } from '@graphql-tools/utils';
import type { Feature } from '@throwdown/runtime';
import { defaultFieldResolver, type GraphQLFieldConfig, type GraphQLSchema, print } from 'graphql';
import type { Context } from './context';
import { guardMutation } from './mutations';
import { followIds } from './references';

const common = /* GraphQL */ `
  "What a token must be allowed to do for this mutation. The caller's role in the league is checked as well."
  directive @needs(
    "The scope."
    scope: RequiredScope!
    "Whether a guest may send it too."
    guests: Boolean! = false
  ) on FIELD_DEFINITION

  "What a mutation asks of its caller's token."
  enum RequiredScope {
    "Nothing: it works without signing in."
    NONE
    "A sign-in, or a personal token with the PLAY scope."
    PLAY
    "A sign-in, or a personal token with the ORGANIZE scope."
    ORGANIZE
    "A sign-in. No personal token will do."
    ACCOUNT
  }

  "An instant in ISO 8601, such as 2027-03-28T21:55:00.000Z."
  scalar DateTime

  "Why a mutation was refused. Nothing was changed."
  type UserError {
    "A stable name for the cause, such as WRONG_ROUND. More may be added."
    code: String!
    "The input field that is to blame, if there is one."
    field: String
    "The cause, in a sentence that can be shown to the user."
    message: String!
  }

  "Where a page stands in its list."
  type PageInfo {
    "Whether items follow this page."
    hasNextPage: Boolean!
    "Whether this page was asked for with a cursor."
    hasPreviousPage: Boolean!
    "The cursor of the first item."
    startCursor: String
    "The cursor of the last item. Pass it as after to get the next page."
    endCursor: String
  }

  "Reads. A league needs no sign-in."
  type Query

  "Changes. Each takes one input, and answers with userErrors for all that a user can get wrong."
  type Mutation

  "Live updates, over a WebSocket with the graphql-ws protocol."
  type Subscription
`;

/** The SDL of the field that every mutation's input has. */
export const IDEMPOTENCY_KEY = `
  "Any text unique to this request. Sent again within 30 days, the request is answered but not carried out again."
  idempotencyKey: String
`;

/** The SDL of the field that every payload has. */
export const USER_ERRORS = `
  "Empty if the mutation was carried out."
  userErrors: [UserError!]!
`;

/** The SDL of the fields in the payload of a mutation that writes to a league. */
export const WRITTEN = `
  "Send it in the Throwdown-Position header, and a later query waits until it can show this change."
  position: String
  ${USER_ERRORS}
`;

/** The whole schema, as SDL. */
export function typeDefsOf(features: readonly Feature[]): string {
  const parts = [common, ...features.flatMap(({ typeDefs = [] }) => typeDefs)];
  return print(mergeTypeDefs(parts, { throwOnConflict: true, useSchemaDefinition: false }));
}

function afterOwnWrites(field: GraphQLFieldConfig<unknown, Context>): GraphQLFieldConfig<unknown, Context> {
  const { resolve = defaultFieldResolver } = field;
  return {
    ...field,
    async resolve(source, args, context, info) {
      await context.catchUp();
      return resolve(source, args, context, info);
    },
  };
}

/** Adds what all features' resolvers have in common. */
export function withConventions(schema: GraphQLSchema, features: readonly Feature[]): GraphQLSchema {
  const entities = Object.fromEntries(features.flatMap((feature) => Object.entries(feature.entities ?? {})));
  return mapSchema(schema, {
    [MapperKind.MUTATION_ROOT_FIELD]: (field, name) => guardMutation(field, name, schema),
    // A match is read from the log, so play never waits for a worker.
    [MapperKind.QUERY_ROOT_FIELD]: (field, name) => (name === 'match' ? field : afterOwnWrites(field)),
    // A subscription's resolver yields the field's value itself.
    [MapperKind.SUBSCRIPTION_ROOT_FIELD]: (field) => ({ ...field, resolve: (value: unknown) => value }),
    [MapperKind.OBJECT_FIELD]: (field, name) => followIds(field, name, entities),
  });
}
