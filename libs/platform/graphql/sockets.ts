import type { Server } from 'node:http';
import type { Platform } from '@throwdown/runtime';
import type { GraphQLSchema } from 'graphql';
import { useServer } from 'graphql-ws/use/ws';
import { WebSocketServer } from 'ws';
import type { Context, Visit } from './context';
import { tokenOf } from './credentials';
import { hideInternals } from './errors';

const MAX_MESSAGE_BYTES = 100_000;

/** Serves subscriptions at /graphql. The function that it returns closes them all. */
export function serveSockets(
  server: Server,
  schema: GraphQLSchema,
  { settings, logger }: Platform,
  makeContext: (visit: Visit) => Context,
): () => Promise<void> {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  server.on('upgrade', (request, socket, head) => {
    if (request.url?.split('?', 1)[0] === '/graphql') {
      sockets.handleUpgrade(request, socket, head, (client) => sockets.emit('connection', client, request));
    } else if (server.listenerCount('upgrade') === 1) socket.destroy();
  });

  const served = useServer(
    {
      schema,
      context({ connectionParams, extra: { request } }) {
        const authorization = connectionParams?.['authorization'] ?? connectionParams?.['Authorization'];
        const token = tokenOf(
          request,
          settings,
          typeof authorization === 'string' ? authorization : undefined,
        );
        return makeContext({ token, address: request.socket.remoteAddress ?? '' });
      },
      onNext: (_context, _id, _payload, _args, { errors, ...rest }) => ({
        ...rest,
        ...(errors && { errors: errors.map((error) => hideInternals(error.toJSON(), error, logger)) }),
      }),
    },
    sockets,
  );
  return async () => {
    const closed = served.dispose();
    // A client that never answers the closing handshake must not hold the process up.
    for (const client of sockets.clients) client.terminate();
    await closed;
  };
}
