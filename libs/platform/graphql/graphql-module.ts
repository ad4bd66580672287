import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { ApolloDriver, type ApolloDriverConfig } from '@nestjs/apollo';
import type { DynamicModule } from '@nestjs/common';
import { GraphQLModule } from '@nestjs/graphql';
import type { Platform } from '@throwdown/runtime';
import type { Request, Response } from 'express';
import type { Context } from './context';
import { DateTime } from './schema/date-time';
import { hideInternals } from './errors';
import type { Gate } from './gate';
import { LIMITS } from './limits/limits';
import { metering } from './limits/metering';
import { typeDefsOf } from './schema/type-defs';
import { withResolvers } from './schema/wiring';
import { sharedQueries } from './shared-queries';
import { legacyStatusCodes } from './http/status-codes';

/** Apollo Server at /graphql, with every feature's schema. */
export function graphqlModule(platform: Platform, gate: Gate): DynamicModule {
  const { features, logger } = platform;
  return GraphQLModule.forRoot<ApolloDriverConfig>({
    driver: ApolloDriver,
    typeDefs: typeDefsOf(features),
    resolvers: { DateTime },
    transformSchema: (schema) => withResolvers(schema, features),
    graphiql: false,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    autoTransformHttpErrors: false,
    parseOptions: { maxTokens: LIMITS.tokens },
    // The cache control plugin wraps every resolver, and no answer here can be cached.
    plugins: [
      metering(gate.allowances),
      sharedQueries(gate),
      legacyStatusCodes,
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
    formatError: (formatted, error) => hideInternals(formatted, error, logger),
    async context({ req, res }: { req: Request; res: Response }): Promise<Context> {
      const context = await gate.admit(req, { response: res });
      // Before any query is shared with others, and so for the whole request.
      if (req.get('throwdown-position') !== undefined) await context.catchUp();
      return context;
    },
  });
}
