'use client';

import { createContext, type ReactNode, use } from 'react';

const SiteName = createContext('Throwdown');

export function SiteNameProvider({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return <SiteName value={name}>{children}</SiteName>;
}

export function useTitle(page: string): string {
  return `${page} · ${use(SiteName)}`;
}

/** For a page that can have no metadata. */
export function Title({ page }: { page: string }): ReactNode {
  return <title>{useTitle(page)}</title>;
}
