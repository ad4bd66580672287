'use client';

import { createContext, use } from 'react';

/**
 * The token of a mailed link. The mutations and subscriptions inside it are sent with the token, and the rest of the
 * page with the cookie, so a link leaves the browser's session as it is.
 */
export const LinkToken = createContext<string | null>(null);

/** Null except on the page of a mailed link. */
export function useLinkToken(): string | null {
  return use(LinkToken);
}
