'use client';

import { usePathname, useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { withSearch } from '@/ui/address';
import { Link } from '@/ui/link';

/** Signs in, and comes back to this page. */
export function SignInLink({ className }: { className?: string }): ReactNode {
  const path = usePathname();
  const search = useSearchParams();
  const here = String(search) ? `${path}?${search}` : path;
  const next = /^\/(sign-|reset|account\/deleted|$)/.test(here) ? search.get('next') : here;
  return (
    <Link className={className} href={withSearch('/sign-in', { next })}>
      Sign in
    </Link>
  );
}
