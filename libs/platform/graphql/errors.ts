import { ApolloServerErrorCode, unwrapResolverError } from '@apollo/server/errors';
import { sqlState } from '@throwdown/database';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import type { Logger } from 'pino';

const NUL_IN_TEXT = '22021';

/** For a bad argument to a query. A mutation answers with `userErrors` instead. */
export function badInput(message: string): GraphQLError {
  return new GraphQLError(message, { extensions: { code: ApolloServerErrorCode.BAD_USER_INPUT } });
}

/** Only a GraphQLError is meant for the client. Anything else is logged, and shows nothing of itself. */
export function hideInternals(
  formatted: GraphQLFormattedError,
  error: unknown,
  logger: Logger,
): GraphQLFormattedError {
  const cause = unwrapResolverError(error);
  if (cause instanceof GraphQLError) return formatted;
  if (sqlState(cause) === NUL_IN_TEXT)
    return { ...formatted, ...badInput('Text cannot hold a NUL character.').toJSON() };
  logger.error({ err: cause, path: formatted.path }, 'A request failed');
  return {
    ...formatted,
    message: 'Something went wrong on the server. It is safe to try again with the same idempotency key.',
    extensions: { code: ApolloServerErrorCode.INTERNAL_SERVER_ERROR },
  };
}
