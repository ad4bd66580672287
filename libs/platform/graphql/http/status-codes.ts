import type { ApolloServerPlugin } from '@apollo/server';
import { ApolloServerErrorCode } from '@apollo/server/errors';

const REQUEST_ERRORS: readonly unknown[] = [
  ApolloServerErrorCode.GRAPHQL_PARSE_FAILED,
  ApolloServerErrorCode.GRAPHQL_VALIDATION_FAILED,
  ApolloServerErrorCode.BAD_USER_INPUT,
];

/**
 * A client that accepts only `application/json` cannot tell our 400 from a proxy's, so GraphQL over HTTP asks
 * that it be told of a bad document or variable with a 200.
 */
export const legacyStatusCodes: ApolloServerPlugin = {
  async requestDidStart({ request }) {
    if (request.http?.headers.get('accept') !== 'application/json') return;
    return {
      async willSendResponse({ errors, response }) {
        if (REQUEST_ERRORS.includes(errors?.[0]?.extensions['code'])) response.http.status = 200;
      },
    };
  },
};
