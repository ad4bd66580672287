// All that is said to the OpenID Connect provider. The site keeps nothing between the two halves of a sign-in: the
// browser holds one secret, which is the PKCE verifier and from which the state and the nonce follow.
import { HOUR, ok, refuse, type Result } from '@throwdown/kernel';
import { digest, type Platform } from '@throwdown/runtime';
import { linkTo } from '@throwdown/settings';
import { LRUCache } from 'lru-cache';
import type * as openid from 'openid-client';

const TIMEOUT_SECONDS = 10;

const OFF = refuse('SINGLE_SIGN_ON_OFF', 'This site has no single sign-on.');

export interface Identity {
  readonly subject: string;
  readonly name: string;
  /** Null unless the provider says that it has verified it. */
  readonly email: string | null;
}

const configurations = new LRUCache<Platform, openid.Configuration>({
  max: 10,
  ttl: HOUR,
  async fetchMethod({ settings: { OIDC_ISSUER = '', OIDC_CLIENT_ID = '', OIDC_CLIENT_SECRET } }) {
    const client = await import('openid-client');
    const issuer = new URL(OIDC_ISSUER);
    // The settings allow plain HTTP only on this machine.
    const execute = issuer.protocol === 'http:' ? [client.allowInsecureRequests] : [];
    return client.discovery(issuer, OIDC_CLIENT_ID, OIDC_CLIENT_SECRET, undefined, {
      execute,
      timeout: TIMEOUT_SECONDS,
    });
  },
});

const redirectUri = ({ settings }: Platform): string => linkTo(settings, '/sign-in/callback');
const stateOf = (secret: string): string => digest(`state ${secret}`);
const nonceOf = (secret: string): string => digest(`nonce ${secret}`);

async function withProvider<Value>(
  platform: Platform,
  work: (configuration: openid.Configuration, client: typeof openid) => Promise<Value>,
): Promise<Result<Value>> {
  const { settings, logger } = platform;
  if (!settings.OIDC_ISSUER) return OFF;
  try {
    return ok(await work(await configurations.forceFetch(platform), await import('openid-client')));
  } catch (thrown) {
    // The error's cause may hold the provider's tokens, so it is not logged whole.
    const { message, error, error_description } = thrown as Partial<openid.ResponseBodyError>;
    logger.warn({ reason: message, error, description: error_description }, 'Single sign-on failed');
    if (error === 'access_denied')
      return refuse(
        'SINGLE_SIGN_ON_DENIED',
        'The sign-in was cancelled, or the provider does not let you use this site.',
      );
    return refuse(
      'SINGLE_SIGN_ON_FAILED',
      'Single sign-on did not work. Try again, and if it goes on, tell whoever runs this site: its log has the reason.',
    );
  }
}

/** The standard has every provider take `login`, and many refuse `select_account`. Google documents only the latter. */
const promptOf = (configuration: openid.Configuration): string =>
  configuration.serverMetadata().issuer === 'https://accounts.google.com' ? 'select_account' : 'login';

export function authorize(
  platform: Platform,
  anotherAccount: boolean,
): Promise<Result<{ url: string; secret: string }>> {
  return withProvider(platform, async (configuration, client) => {
    const secret = client.randomPKCECodeVerifier();
    const { href } = client.buildAuthorizationUrl(configuration, {
      redirect_uri: redirectUri(platform),
      scope: 'openid email profile',
      state: stateOf(secret),
      nonce: nonceOf(secret),
      code_challenge: await client.calculatePKCECodeChallenge(secret),
      code_challenge_method: 'S256',
      ...(anotherAccount && { prompt: promptOf(configuration) }),
    });
    return { url: href, secret };
  });
}

export function identify(
  platform: Platform,
  { query, secret }: { query: string; secret: string },
): Promise<Result<Identity>> {
  return withProvider(platform, async (configuration, client) => {
    const callback = Object.assign(new URL(redirectUri(platform)), { search: query });
    const tokens = await client.authorizationCodeGrant(configuration, callback, {
      pkceCodeVerifier: secret,
      expectedState: stateOf(secret),
      expectedNonce: nonceOf(secret),
    });
    const signed = tokens.claims() as openid.IDToken;
    // A provider may keep the address out of the ID token. It and its flag must come from the same answer.
    const claims =
      'email' in signed ? signed : await client.fetchUserInfo(configuration, tokens.access_token, signed.sub);
    const { email, email_verified, xms_edov, name } = claims;
    // The second is what Microsoft Entra sends in place of the first.
    const verified = [email_verified, xms_edov].some((flag) => flag === true || flag === 'true');
    return {
      subject: signed.sub,
      name: typeof name === 'string' ? name : '',
      email: verified && typeof email === 'string' ? email : null,
    };
  });
}
