import { once } from 'node:events';
import { linkTo, type Settings } from '@throwdown/settings';
import { WebSocket } from 'ws';
import { describeFailure } from '../failure';
import { fail, type Finding, fine, together, warn } from './finding';

const LIMIT_MS = 15_000;

function get(url: URL): Promise<Response> {
  return fetch(url, { redirect: 'manual', signal: AbortSignal.timeout(LIMIT_MS) });
}

function explainNoAnswer(error: unknown, { origin }: URL): string {
  const cause = (error as Error).cause ?? error;
  const { code = '', name } = cause as NodeJS.ErrnoException;
  if (code === 'ECONNREFUSED')
    return `Nothing listens at ${origin}. Start the site and its proxy, or correct PUBLIC_URL.`;
  if (/ENOTFOUND|EAI_AGAIN/.test(code))
    return `The host name of ${origin} was not found. Check its DNS record, and PUBLIC_URL.`;
  if (name === 'TimeoutError' || /TIME_?OUT|TIMEDOUT/.test(code))
    return `${origin} does not answer. Check any firewall, and whether this machine can reach its own public address.`;
  if (/CERT|SIGNATURE/.test(code))
    return `The certificate of ${origin} is not accepted (${code}). Renew it, and serve its whole chain.`;
  if (code === 'ERR_SSL_WRONG_VERSION_NUMBER')
    return `${origin} speaks no TLS. Put a proxy with HTTPS in front of the site, or correct PUBLIC_URL.`;
  return `${origin} cannot be reached (${code || describeFailure(cause)}). Check PUBLIC_URL and the proxy.`;
}

async function opensSockets(site: URL): Promise<boolean> {
  const address = new URL('/graphql', site).href.replace(/^http/, 'ws');
  const socket = new WebSocket(address, 'graphql-transport-ws', {
    origin: site.origin,
    handshakeTimeout: LIMIT_MS,
  });
  return once(socket, 'open').then(
    () => (socket.terminate(), true),
    () => false,
  );
}

/** Calls the site as a player's browser would, through any proxy. */
export async function checkAddress(settings: Settings): Promise<Finding> {
  const site = new URL(linkTo(settings, '/'));
  const { origin } = site;
  let ready: Response;
  try {
    ready = await get(new URL('/readyz', site));
  } catch (error) {
    return fail(explainNoAnswer(error, site));
  }
  const location = ready.headers.get('location');
  if (location)
    return fail(
      `${origin} redirects to ${new URL(location, site).origin}. Set PUBLIC_URL to where the site is.`,
    );
  const { status } = Object(await ready.json().catch(() => null)) as { status?: unknown };
  if (status === 'unavailable') return fail(`The site at ${origin} cannot reach its database. See its log.`);
  if (status !== 'ok')
    return fail(
      `${origin} answers ${ready.status}, but not as Throwdown. Start the site, and check PUBLIC_URL and where the proxy sends requests.`,
    );

  const findings = [fine(`${origin} answers, sockets included.`)];
  if (!(await opensSockets(site)))
    findings.push(
      fail(`${origin} opens no WebSocket, so pages do not update. Have the proxy pass upgrades.`),
    );
  // The site itself speaks no TLS, so this is a proxy.
  if (site.protocol === 'https:' && (await (await get(new URL('/metrics', site))).text()).includes('# TYPE'))
    findings.push(warn(`Anyone can read ${origin}/metrics. Have the proxy refuse it.`));
  return together(findings);
}
