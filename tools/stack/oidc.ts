import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type Provider from 'oidc-provider';

const CLIENT = { client_id: 'throwdown', client_secret: 'a secret that only specs use' };
const FORM =
  '<!doctype html><title>Provider</title><form><label>User <input name="user"></label><button>Enter</button></form>';

/** A real OpenID Connect provider on loopback. Its sign-in page takes the name of any of `users`, with no password. */
export class PrivateOidc {
  /** Each user's claims, by their subject. */
  readonly users = new Map<string, object>();

  private constructor(
    private readonly server: Server,
    readonly issuer: string,
  ) {}

  static async start(siteUrl: string): Promise<PrivateOidc> {
    const server = createServer();
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const oidc = new PrivateOidc(server, `http://127.0.0.1:${(server.address() as AddressInfo).port}`);
    const { Provider } = await import('oidc-provider');
    const provider = new Provider(oidc.issuer, {
      clients: [{ ...CLIENT, redirect_uris: [`${siteUrl}/sign-in/callback`] }],
      claims: { email: ['email', 'email_verified', 'xms_edov'], profile: ['name'] },
      cookies: { keys: [CLIENT.client_secret] },
      jwks: {
        keys: [generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' })],
      },
      features: { devInteractions: { enabled: false } },
      pkce: { required: () => true },
      ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
      findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ ...oidc.users.get(sub), sub }) }),
    });
    const serve = provider.callback();
    server.on('request', (request, response) => {
      void (request.url?.startsWith('/interaction/')
        ? oidc.interact(provider, request, response)
        : serve(request, response));
    });
    return oidc;
  }

  get environment(): Record<string, string> {
    return {
      OIDC_ISSUER: this.issuer,
      OIDC_CLIENT_ID: CLIENT.client_id,
      OIDC_CLIENT_SECRET: CLIENT.client_secret,
    };
  }

  /** Does what a new browser would at the provider's page, and gives the query string that it is sent back with. */
  async visit(start: string, user: string): Promise<string> {
    const cookies = new Map<string, string>();
    let url = new URL(start);
    while (url.origin === this.issuer) {
      if (url.pathname.startsWith('/interaction/')) url.searchParams.set('user', user);
      const response = await fetch(url, {
        redirect: 'manual',
        headers: { cookie: [...cookies.values()].join('; ') },
      });
      for (const [pair = ''] of response.headers.getSetCookie().map((cookie) => cookie.split(';')))
        cookies.set(pair.slice(0, pair.indexOf('=')), pair);
      const [text, location] = [await response.text(), response.headers.get('location')];
      if (!location) throw new Error(text);
      url = new URL(location, url);
    }
    return url.search;
  }

  async stop(): Promise<void> {
    this.server.close().closeAllConnections();
    await once(this.server, 'close');
  }

  private async interact(
    provider: Provider,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    const accountId = new URL(request.url ?? '', this.issuer).searchParams.get('user');
    if (accountId === null) return void response.setHeader('content-type', 'text/html').end(FORM);
    if (!this.users.has(accountId))
      return provider.interactionFinished(request, response, { error: 'access_denied' });
    const grant = new provider.Grant({ accountId, clientId: CLIENT.client_id });
    grant.addOIDCScope('openid email profile');
    return provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  }
}
