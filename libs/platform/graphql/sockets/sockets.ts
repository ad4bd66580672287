import type { Server } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Platform } from '@throwdown/runtime';
import type { GraphQLSchema } from 'graphql';
import { useServer } from 'graphql-ws/use/ws';
import { WebSocketServer } from 'ws';
import { addressOf } from '../http/address';
import type { Gate } from '../gate';
import { LIMITS } from '../limits/limits';
import { socketOperations } from './socket-operations';

// Each subscription waits for its last message to leave, so only a client that sends and never reads gets here.
const MOST_UNSENT_BYTES = 8_000_000;

function turnAway(socket: Duplex, reason: string): void {
  socket.on('error', () => undefined);
  socket.end(
    `HTTP/1.1 429 Too Many Requests\r\nretry-after: 30\r\nconnection: close\r\ncontent-length: ${reason.length}\r\n\r\n${reason}`,
    () => socket.destroy(),
  );
}

/** Serves subscriptions at /graphql. The function that it returns closes them all. */
export function serveSockets(
  server: Server,
  schema: GraphQLSchema,
  platform: Platform,
  gate: Gate,
): () => Promise<void> {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LIMITS.socketMessageBytes });
  const openFrom = new Map<string, number>();
  const count = (address: string, change: number): void => {
    const open = (openFrom.get(address) ?? 0) + change;
    if (open > 0) openFrom.set(address, open);
    else openFrom.delete(address);
  };

  server.on('upgrade', (request, socket, head) => {
    if (request.url?.split('?', 1)[0] !== '/graphql') {
      // In development the portal listens too, to reload its pages.
      if (server.listenerCount('upgrade') === 1) socket.destroy();
      return;
    }
    const address = addressOf(request, gate.trust);
    if (sockets.clients.size >= LIMITS.sockets)
      return turnAway(socket, `A server holds at most ${LIMITS.sockets} sockets.`);
    if (platform.settings.RATE_LIMITS === 'on' && (openFrom.get(address) ?? 0) >= LIMITS.socketsPerAddress)
      return turnAway(socket, `An address can have at most ${LIMITS.socketsPerAddress} sockets.`);

    sockets.handleUpgrade(request, socket, head, (client) => {
      const dropIfDeaf = (): void => {
        if (client.bufferedAmount > MOST_UNSENT_BYTES) client.terminate();
      };
      count(address, 1);
      client.on('close', () => count(address, -1));
      client.on('message', dropIfDeaf).on('ping', dropIfDeaf);
      sockets.emit('connection', client, request);
    });
  });

  const served = useServer(socketOperations(schema, platform, gate), sockets);
  return async () => {
    const closed = served.dispose();
    // A client that never answers the closing handshake must not hold the process up.
    for (const client of sockets.clients) client.terminate();
    await closed;
  };
}
