import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Settings } from '@throwdown/settings';
import { parse, serialize } from 'cookie';

const COOKIE = 'throwdown_session';

/** Browsers name the page's origin on every cross-site request, so a cookie counts only when that is our own. */
function isSameOrigin({ headers: { origin, host } }: IncomingMessage, { PUBLIC_URL }: Settings): boolean {
  if (origin === undefined) return true;
  if (!URL.canParse(origin)) return false;
  return new URL(origin).host === host || (PUBLIC_URL !== undefined && origin === new URL(PUBLIC_URL).origin);
}

/** The token of a request: from `Authorization: Bearer`, or else from the portal's cookie. */
export function tokenOf(
  request: IncomingMessage,
  settings: Settings,
  authorization = request.headers.authorization,
): string | null {
  const bearer = /^Bearer +(\S+)$/i.exec(authorization ?? '')?.[1];
  return (
    bearer ?? (isSameOrigin(request, settings) ? parse(request.headers.cookie ?? '')[COOKIE] : null) ?? null
  );
}

export interface Session {
  readonly token: string;
  readonly lifetimeMs: number;
}

export function setSessionCookie(
  response: ServerResponse,
  settings: Settings,
  session: Session | null,
): void {
  if (!isSameOrigin(response.req, settings)) return;
  response.setHeader(
    'set-cookie',
    serialize(COOKIE, session?.token ?? '', {
      path: '/',
      httpOnly: true,
      sameSite: 'lax',
      secure: settings.PUBLIC_URL?.startsWith('https:') ?? false,
      maxAge: (session?.lifetimeMs ?? 0) / 1000,
    }),
  );
}
