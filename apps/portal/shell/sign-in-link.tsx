'use client';

import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { withSearch } from '@/ui/address';
import { Link } from '@/ui/link';

/** Signs in, and comes back to this page. */
export function SignInLink({ className }: { className?: string }): ReactNode {
  const path = usePathname();
  const next = /^\/(sign-|reset|$)/.test(path) ? null : path;
  return (
    <Link className={className} href={withSearch('/sign-in', { next })}>
      Sign in
    </Link>
  );
}
