'use client';

import { createContext, use, type ReactNode } from 'react';
import { useLinkToken } from '@/api/link-token';
import { withSearch } from './address';
import { Link } from './link';

/** True on a mailed link's board, in a league whose other pages this browser cannot open. */
export const Outsider = createContext(false);

/** A link to another of the league's pages, or only its text for someone to whom it would be a dead end. */
export function LeagueLink({
  href,
  ...props
}: {
  href: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return use(Outsider) ? <span>{props.children}</span> : <Link href={href} {...props} />;
}

/** Gives a download's address the key that an outsider needs, since a download sends only the cookie. */
export function useKeyed(): (url: string) => string {
  const link = useLinkToken();
  const key = use(Outsider) ? link : null;
  return (url) => withSearch(url, { key });
}
