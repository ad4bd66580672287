'use client';

import type { ReactNode } from 'react';
import { LinkToken } from '@/api/link-token';

/** Has the match inside it played as the player to whom a link was mailed. */
export function LinkBoard({ token, children }: { token: string; children: ReactNode }): ReactNode {
  return <LinkToken value={token}>{children}</LinkToken>;
}
