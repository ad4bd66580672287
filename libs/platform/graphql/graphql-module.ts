import { ApolloDriver, type ApolloDriverConfig } from '@nestjs/apollo';
import type { DynamicModule } from '@nestjs/common';
import { GraphQLModule } from '@nestjs/graphql';
import { awaitProjected } from '@throwdown/consumers';
import { decodePosition } from '@throwdown/event-log';
import type { Platform } from '@throwdown/runtime';
import type { Request, Response } from 'express';
import type { Context, Visit } from './context';
import { tokenOf } from './credentials';
import { DateTime } from './date-time';
import { hideInternals } from './errors';
import { typeDefsOf, withConventions } from './schema';

// Past this the query is answered from what there is: with a worker down, old standings are better than none.
const POSITION_WAIT_MS = 2000;

/** Apollo Server at /graphql, with every feature's schema. */
export function graphqlModule(platform: Platform, makeContext: (visit: Visit) => Context): DynamicModule {
  const { features, settings, logger } = platform;
  return GraphQLModule.forRoot<ApolloDriverConfig>({
    driver: ApolloDriver,
    typeDefs: typeDefsOf(features),
    resolvers: { DateTime },
    transformSchema: (schema) => withConventions(schema, features),
    graphiql: false,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    autoTransformHttpErrors: false,
    formatError: (formatted, error) => hideInternals(formatted, error, logger),
    async context({ req, res }: { req: Request; res: Response }): Promise<Context> {
      const position = decodePosition(req.get('throwdown-position') ?? '');
      if (position) await awaitProjected(platform, platform.projections, position, POSITION_WAIT_MS);
      return makeContext({ token: tokenOf(req, settings), address: req.ip ?? '', response: res });
    },
  });
}
