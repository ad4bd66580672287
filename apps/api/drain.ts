import type { Server } from 'node:http';

const DRAIN_LIMIT_MS = 10_000;

/** Stops listening, and lets the requests in flight finish. */
export async function drain(server: Server): Promise<void> {
  const draining = setInterval(() => server.closeIdleConnections(), 50);
  const impatience = setTimeout(() => server.closeAllConnections(), DRAIN_LIMIT_MS);
  // A client that is never idle is told to take its next request elsewhere.
  server.prependListener('request', (_request, response) => response.setHeader('connection', 'close'));
  await new Promise((resolve) => server.close(resolve));
  clearInterval(draining);
  clearTimeout(impatience);
}
