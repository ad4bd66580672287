import { createServer, type RequestListener } from 'node:http';

export interface NextOptions {
  readonly dir: string;
  /** The port that visitors use. */
  readonly port: number;
  readonly apiUrl: string;
  /** Compiles pages as they are edited. */
  readonly dev: boolean;
}

/** Next.js on the thread that calls this. */
export async function openNext({
  dir,
  port,
  apiUrl,
  dev,
}: NextOptions): Promise<{ render: RequestListener; close(): Promise<void> }> {
  Object.assign(process.env, {
    API_URL: apiUrl,
    NODE_ENV: dev ? 'development' : 'production',
    NEXT_TELEMETRY_DISABLED: '1',
  });
  const { default: next } = await import('next');
  // Next takes over the WebSocket upgrades of its server, so unless it needs them to reload pages it gets a decoy.
  const app = next({ dir, dev, port, quiet: true, httpServer: dev ? undefined : createServer() });
  await app.prepare();
  const handle = app.getRequestHandler();
  return { render: (request, response) => void handle(request, response), close: () => app.close() };
}
