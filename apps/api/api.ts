import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { NestFactory } from '@nestjs/core';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { repeat } from '@throwdown/consumers';
import { contextMaker, graphqlModule, httpEdge, serveSockets } from '@throwdown/graphql';
import { Callers } from '@throwdown/leagues';
import { Platform } from '@throwdown/runtime';

class ApiModule {}

export interface ApiOptions {
  /** Adds to the server before the API's own routes, such as the portal. */
  readonly configure?: (app: NestExpressApplication) => void | Promise<void>;
}

export interface Api {
  readonly server: Server;
  /** The port that it listens on, which differs from the setting if that is 0. */
  readonly port: number;
  /** Runs the features' chores now, without waiting for their turn. */
  runChores(): Promise<unknown>;
  stop(): Promise<void>;
}

/** Serves GraphQL and the features' routes on HOST and PORT. */
export async function startApi(platform: Platform, { configure }: ApiOptions = {}): Promise<Api> {
  const { features, settings, logger } = platform;
  const makeContext = contextMaker(platform, Callers);
  const app = await NestFactory.create<NestExpressApplication>(
    {
      module: ApiModule,
      imports: [graphqlModule(platform, makeContext)],
      providers: [
        { provide: Platform, useValue: platform },
        ...features.flatMap(({ resolvers = [] }) => resolvers),
      ],
      controllers: features.flatMap(({ controllers = [] }) => controllers),
    },
    { logger: false, abortOnError: false, bodyParser: false },
  );
  app.disable('x-powered-by');
  app.set('etag', false);
  app.set('trust proxy', settings.TRUST_PROXY);
  app.use('/graphql', httpEdge());
  await configure?.(app);
  await app.listen(settings.PORT, settings.HOST);

  const server = app.getHttpServer();
  const chores = features.flatMap(({ apiChores }) => apiChores?.(platform) ?? []);
  const stops = [
    serveSockets(server, app.get(GraphQLSchemaHost).schema, platform, makeContext),
    ...chores.map((chore) => repeat(chore, logger)),
  ];
  return {
    server,
    port: (server.address() as AddressInfo).port,
    runChores: () => Promise.all(chores.map((chore) => chore.run())),
    async stop() {
      await Promise.all(stops.map((stop) => stop()));
      await app.close();
    },
  };
}
