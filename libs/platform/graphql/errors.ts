import { ApolloServerErrorCode, unwrapResolverError } from '@apollo/server/errors';
import { isDiskFull } from '@throwdown/database';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import type { Logger } from 'pino';

/** For a bad argument to a query. A mutation answers with `userErrors` instead. */
export function badInput(message: string): GraphQLError {
  return new GraphQLError(message, { extensions: { code: ApolloServerErrorCode.BAD_USER_INPUT } });
}

/** For an id that names nothing, where null is no answer: a subscription or a download. */
export class NotFound extends GraphQLError {
  constructor(message: string) {
    super(message, { extensions: { code: ApolloServerErrorCode.BAD_USER_INPUT } });
  }
}

/** For a download that is not the caller's to have, in a league that they may read. */
export class Forbidden extends GraphQLError {}

// All that graphql-js says when it has compared too many fields of the same name.
const VALIDATION_ABORTED = 'Validation aborted.';
const TOO_MANY_REPEATS =
  'The same field is repeated too often to check that its repeats agree. The limit is about 700 repeats. Ask for each field once.';

/** Only a GraphQLError is meant for the client. Anything else is logged, and shows nothing of itself. */
export function hideInternals(
  formatted: GraphQLFormattedError,
  error: unknown,
  logger: Logger,
): GraphQLFormattedError {
  const cause = unwrapResolverError(error);
  if (cause instanceof GraphQLError)
    return formatted.message === VALIDATION_ABORTED ? { ...formatted, message: TOO_MANY_REPEATS } : formatted;
  if (isDiskFull(cause)) {
    // An embedded site has logged it once, and players' browsers try again and again.
    if ('severity' in (cause as Error)) logger.error({ err: cause }, "PostgreSQL's disk is full");
    return {
      ...formatted,
      message:
        "The site's disk is full, so nothing can be saved just now. Nobody will lose by a deadline meanwhile. Tell whoever runs the site.",
      extensions: { code: 'DISK_FULL' },
    };
  }
  logger.error({ err: cause, path: formatted.path }, 'A request failed');
  return {
    ...formatted,
    message: 'Something went wrong on the server. It is safe to try again with the same idempotency key.',
    extensions: { code: ApolloServerErrorCode.INTERNAL_SERVER_ERROR },
  };
}

/** For a position or cursor from before a restore. */
export function stalePosition(): GraphQLError {
  const message = 'The site was restored from a backup since this position. Read the feed from its start.';
  return new GraphQLError(message, { extensions: { code: 'STALE_POSITION' } });
}
