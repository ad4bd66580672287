import type { ReactNode } from 'react';

/** A file that the API serves. Only its path is used: the API may know the site by another host name. */
export function Download({ url, children }: { url: string; children: ReactNode }): ReactNode {
  const { pathname, search } = new URL(url, 'http://site.invalid');
  return (
    <a className="button quiet small" href={pathname + search} download>
      <svg viewBox="0 0 12 12" width="12" height="12" fill="currentColor" aria-hidden>
        <path d="M5 0h2v4h3L6 9 2 4h3zM1 10h10v2H1z" />
      </svg>
      {children}
    </a>
  );
}
