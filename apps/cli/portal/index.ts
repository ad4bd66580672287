import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { type Settings, StartupError } from '@throwdown/settings';
import { dieWith, startThread } from '@throwdown/threads';
import { createProxyServer } from 'httpxy';
import type { AtExit } from '../lifetime';
import { admitPages } from './admission';
import { type NextOptions, openNext } from './next';
import { serveStaticFiles } from './static-files';

export interface PortalOptions {
  readonly apiUrl: string;
  /** Compiles pages as they are edited, on this thread. */
  readonly dev?: boolean;
  /** Renders on another thread, because this one takes throws. */
  readonly apart?: boolean;
}

/** The Next.js portal in this process, reaching GraphQL at `apiUrl`. */
export async function openPortal(
  { PORT }: Settings,
  { apiUrl, dev = false, apart = false }: PortalOptions,
  atExit: AtExit,
): Promise<RequestListener> {
  const dir = join(dirname(createRequire(import.meta.url).resolve('throwdown/package.json')), 'apps/portal');
  const options = { dir, port: PORT, apiUrl, dev };
  if (dev) return renderHere(options, atExit);
  if (!existsSync(join(dir, '.next/BUILD_ID'))) {
    throw new StartupError('The portal has not been built. Run "npm run build".');
  }
  const render = await (apart ? renderApart : renderHere)(options, atExit);
  return (await serveStaticFiles(dir)).use(admitPages(render));
}

async function renderHere(options: NextOptions, atExit: AtExit): Promise<RequestListener> {
  const { render, close } = await openNext(options);
  atExit(close);
  return render;
}

async function renderApart(options: NextOptions, atExit: AtExit): Promise<RequestListener> {
  const thread = startThread(import.meta.url, 'portal-thread', {
    workerData: options,
    resourceLimits: { maxYoungGenerationSizeMb: 12 },
  });
  const [port] = (await once(thread, 'message')) as [number];
  const release = dieWith(thread, 'The portal');
  atExit(() => (release(), thread.terminate()));
  return proxyToPortal(`http://127.0.0.1:${port}`);
}

/** Passes requests on to a portal in another process or thread, so that users have one address. */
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
