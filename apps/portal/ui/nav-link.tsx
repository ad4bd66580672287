'use client';

import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { Link } from './link';

/** A link that is marked on its own page and, unless `exact`, on the pages under it. */
export function NavLink(props: { href: string; exact?: boolean; children: ReactNode }): ReactNode {
  const path = usePathname();
  const current = path === props.href || (!props.exact && path.startsWith(`${props.href}/`));
  return (
    <Link href={props.href} aria-current={current ? 'page' : undefined}>
      {props.children}
    </Link>
  );
}
