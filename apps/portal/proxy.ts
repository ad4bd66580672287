import { NextResponse, type NextRequest } from 'next/server';
import { ADDRESS, KEY } from './api/request';

function contentSecurityPolicy(nonce: string, embeddable: boolean): string {
  // React's development build rebuilds server stack traces with eval.
  const development = process.env.NODE_ENV === 'development' ? " 'unsafe-eval'" : '';
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}'${development}`,
    // Charts and bars size themselves with style attributes, which a nonce cannot cover.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    `frame-ancestors ${embeddable ? '*' : "'none'"}`,
  ].join('; ');
}

/** Next answers 500 to a path with a broken escape such as %E0, as in a link that was cut short. */
function isDecodable(path: string): boolean {
  try {
    decodeURIComponent(path);
    return true;
  } catch {
    return false;
  }
}

export function proxy(request: NextRequest): NextResponse {
  const policy = contentSecurityPolicy(
    btoa(crypto.randomUUID()),
    /^\/(embed|overlay)\//.test(request.nextUrl.pathname),
  );
  // Next takes the nonce for its own scripts from the request's copy of the policy.
  const headers = new Headers(request.headers);
  headers.set('content-security-policy', policy);
  headers.set(ADDRESS, request.nextUrl.pathname + request.nextUrl.search);
  const key =
    /^\/(embed|screen|overlay)\//.test(request.nextUrl.pathname) && request.nextUrl.searchParams.get('key');
  if (key && /^[\w.-]+$/.test(key)) headers.set(KEY, key);
  else headers.delete(KEY);
  const response = isDecodable(request.nextUrl.pathname)
    ? NextResponse.next({ request: { headers } })
    : NextResponse.rewrite(new URL('/not-found', request.url), { request: { headers } });
  response.headers.set('content-security-policy', policy);
  response.headers.set('x-content-type-options', 'nosniff');
  // Invite, claim and reset links are secrets.
  response.headers.set('referrer-policy', 'same-origin');
  return response;
}

export const config = { matcher: '/((?!_next/static/).*)' };
