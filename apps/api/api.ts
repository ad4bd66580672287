import type { RequestListener, Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { NestFactory } from '@nestjs/core';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import { ExpressAdapter, type NestExpressApplication } from '@nestjs/platform-express';
import { repeat } from '@throwdown/consumers';
import { downloadEdge, Gate, graphqlModule, httpEdge, serveSockets, type WaitsOn } from '@throwdown/graphql';
import { Callers } from '@throwdown/leagues';
import { Platform, type PlatformOptions } from '@throwdown/runtime';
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
  /** Only a spec needs it. */
  readonly waitsOn?: WaitsOn;
}

export interface Api {
  readonly platform: Platform;
  readonly server: Server;
  /** Starts to serve on HOST and PORT, and gives the port, which differs from the setting if that is 0. */
  listen(): Promise<number>;
  /** Runs the features' chores now, without waiting for their turn. */
  runChores(): Promise<unknown>;
  /** Stops serving. The platform stays open. */
  stop(): Promise<void>;
}

/** Opens a platform whose Nest application also has GraphQL and the features' routes. */
export async function openApi(
  options: PlatformOptions,
  { before, portal, waitsOn }: ApiOptions = {},
): Promise<Api> {
  let app!: NestExpressApplication;
  const platform = await Platform.open(options, async (site, opening) => {
    const gate = new Gate(opening, Callers, waitsOn);
    app = await NestFactory.create<NestExpressApplication>(
      {
        module: ApiModule,
        imports: [site, graphqlModule(opening, gate)],
        providers: [{ provide: Gate, useValue: gate }],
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
    return app.init();
  });

  const { features, settings, logger } = platform;
  const server = app.getHttpServer();
  server.keepAliveTimeout = KEEP_ALIVE_MS;
  const chores = features.flatMap(({ apiChores }) => apiChores?.(platform) ?? []);
  const stops: (() => Promise<void>)[] = [];
  return {
    platform,
    server,
    async listen() {
      await app.listen(settings.PORT, settings.HOST);
      stops.push(
        serveSockets(server, app.get(GraphQLSchemaHost).schema, platform, app.get(Gate)),
        ...chores.map((chore) => repeat(chore, logger)),
      );
      return (server.address() as AddressInfo).port;
    },
    runChores: () => Promise.all(chores.map((chore) => chore.run())),
    async stop() {
      await Promise.all([drain(server), ...stops.splice(0).map((stop) => stop())]);
    },
  };
}
