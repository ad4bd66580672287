import type { RequestListener, Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { NestFactory } from '@nestjs/core';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import { ExpressAdapter, type NestExpressApplication } from '@nestjs/platform-express';
import { repeat } from '@throwdown/consumers';
import { downloadEdge, Gate, graphqlModule, httpEdge, serveSockets } from '@throwdown/graphql';
import { Callers } from '@throwdown/leagues';
import { Platform } from '@throwdown/runtime';
import type { Request, RequestHandler, Response } from 'express';
import { drain } from './drain';

// Longer than a proxy in front keeps an idle connection, so that it never uses one that we are closing.
const KEEP_ALIVE_MS = 75_000;

class ApiModule {}

/** Gives the portal whatever no route of the API has taken. */
class PortalAdapter extends ExpressAdapter {
  constructor(private readonly portal: RequestListener) {
    super();
  }

  override setNotFoundHandler(): void {
    this.use((request: Request, response: Response) => {
      // The portal calls the API in the visitor's name, so it gets only what TRUST_PROXY lets us believe.
      request.headers['x-forwarded-for'] = request.ip;
      request.headers['x-forwarded-proto'] = request.protocol;
      this.portal(request, response);
    });
  }
}

export interface ApiOptions {
  /** Sees every request first. */
  readonly before?: RequestHandler;
  readonly portal?: RequestListener;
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
export async function startApi(platform: Platform, { before, portal }: ApiOptions = {}): Promise<Api> {
  const { features, settings, logger } = platform;
  const gate = new Gate(platform, Callers);
  const app = await NestFactory.create<NestExpressApplication>(
    {
      module: ApiModule,
      imports: [graphqlModule(platform, gate)],
      providers: [
        { provide: Platform, useValue: platform },
        ...features.flatMap(({ resolvers = [] }) => resolvers),
      ],
      controllers: features.flatMap(({ controllers = [] }) => controllers),
    },
    portal ? new PortalAdapter(portal) : new ExpressAdapter(),
    { logger: false, abortOnError: false, bodyParser: false },
  );
  app.disable('x-powered-by');
  app.set('etag', false);
  app.set('trust proxy', gate.trust);
  if (before) app.use(before);
  app.use('/graphql', httpEdge());
  app.use(downloadEdge(gate));
  await app.listen(settings.PORT, settings.HOST);

  const server = app.getHttpServer();
  server.keepAliveTimeout = KEEP_ALIVE_MS;
  const chores = features.flatMap(({ apiChores }) => apiChores?.(platform) ?? []);
  const stops = [
    serveSockets(server, app.get(GraphQLSchemaHost).schema, platform, gate),
    ...chores.map((chore) => repeat(chore, logger)),
  ];
  return {
    server,
    port: (server.address() as AddressInfo).port,
    runChores: () => Promise.all(chores.map((chore) => chore.run())),
    async stop() {
      await Promise.all([drain(server), ...stops.map((stop) => stop())]);
      await app.close();
    },
  };
}
