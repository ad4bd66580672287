'use client';

import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { Link } from './link';

interface NavLinkProps {
  href: string;
  exact?: boolean;
  /** Pages that are reached through this one, though their addresses are not under it. */
  also?: string[];
  children: ReactNode;
}

/** In a row that scrolls, the current link is held in view over its neighbours. This scrolls it to its own place. */
function uncover(link: HTMLAnchorElement | null): void {
  const before = link?.previousElementSibling;
  if (!before) return;
  const overlap = before.getBoundingClientRect().right - link.getBoundingClientRect().left;
  if (overlap > 1) link.parentElement?.scrollBy(overlap, 0);
}

/** A link that is marked on its own page and, unless `exact`, on the pages under it. */
export function NavLink({ href, exact, also = [], children }: NavLinkProps): ReactNode {
  const path = usePathname();
  const current =
    path === href || (exact ? also : [href, ...also]).some((top) => `${path}/`.startsWith(`${top}/`));
  return (
    <Link ref={current ? uncover : undefined} href={href} aria-current={current ? 'page' : undefined}>
      {children}
    </Link>
  );
}
