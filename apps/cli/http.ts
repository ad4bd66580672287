import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { drain } from '@throwdown/api';
import { type Settings, StartupError } from '@throwdown/settings';

type Address = Pick<Settings, 'HOST' | 'PORT'>;

function explain(cause: NodeJS.ErrnoException, { HOST, PORT }: Address): Error {
  const messages: Record<string, string> = {
    EADDRINUSE: `Port ${PORT} is already in use. Stop what is using it, or set another PORT.`,
    EACCES: `This user may not listen on port ${PORT}. Set a PORT above 1023.`,
  };
  return new StartupError(messages[cause.code ?? ''] ?? `HOST is not an address of this machine: ${HOST}.`, {
    cause,
  });
}

/** Serves on HOST and PORT. Stopping lets the requests in flight finish. */
export async function listen(
  address: Address,
  handle: RequestListener,
): Promise<{ port: number; stop(): Promise<void> }> {
  const server = createServer({ keepAliveTimeout: 75_000 }, handle);
  await once(server.listen(address.PORT, address.HOST), 'listening').catch((error) => {
    throw explain(error, address);
  });
  return {
    port: (server.address() as AddressInfo).port,
    stop: () => drain(server),
  };
}

/** Finds out before the slow part of starting that the port is free, and which it is if PORT is 0. */
export async function withFreePort(settings: Settings): Promise<Settings> {
  const trial = await listen(settings, (_, response) => response.writeHead(503).end());
  await trial.stop();
  return { ...settings, PORT: trial.port };
}

/** Where a process on this machine reaches this one. */
export function localUrl({ HOST, PORT }: Address): string {
  const host = { '0.0.0.0': '127.0.0.1', '::': '::1' }[HOST] ?? HOST;
  return `http://${host.includes(':') ? `[${host}]` : host}:${PORT}`;
}
