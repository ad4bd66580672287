import { existsSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { type Settings, StartupError } from '@throwdown/settings';
import { createProxyServer } from 'httpxy';
import type { AtExit } from './lifetime';

/** The Next.js portal in this process, reaching GraphQL at `apiUrl`. With `dev` it is compiled as it is edited. */
export async function openPortal(
  { PORT }: Settings,
  { apiUrl, dev = false }: { apiUrl: string; dev?: boolean },
  atExit: AtExit,
): Promise<RequestListener> {
  const dir = join(dirname(createRequire(import.meta.url).resolve('throwdown/package.json')), 'apps/portal');
  if (!dev && !existsSync(join(dir, '.next/BUILD_ID'))) {
    throw new StartupError('The portal has not been built. Run "npm run build".');
  }
  Object.assign(process.env, {
    API_URL: apiUrl,
    NODE_ENV: dev ? 'development' : 'production',
    NEXT_TELEMETRY_DISABLED: '1',
  });
  const { default: next } = await import('next');
  // Next takes over the WebSocket upgrades of its server, so unless it needs them to reload pages it gets a decoy.
  const app = next({ dir, dev, port: PORT, quiet: true, httpServer: dev ? undefined : createServer() });
  await app.prepare();
  atExit(() => app.close());
  const handle = app.getRequestHandler();
  return (request, response) => void handle(request, response);
}

/** Passes requests on to a portal in another process, so that users have one address. */
export function proxyToPortal(portalUrl: string): RequestListener {
  const proxy = createProxyServer({ target: portalUrl });
  return (request, response) => {
    proxy.web(request, response).catch(() => {
      if (response.headersSent) return response.destroy();
      return response
        .writeHead(502, { 'content-type': 'text/plain; charset=utf-8', 'retry-after': '5' })
        .end('The site is not answering just now. Try again in a moment.\n');
    });
  };
}
