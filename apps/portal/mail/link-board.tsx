'use client';

import type { ReactNode } from 'react';
import { LinkToken } from '@/api/link-token';
import { Outsider } from '@/ui/league-link';

interface LinkBoardProps {
  token: string;
  /** Without the link, this browser could not read the league. */
  outsider: boolean;
  children: ReactNode;
}

/** Has the match inside it played as the player to whom a link was mailed. */
export function LinkBoard({ token, outsider, children }: LinkBoardProps): ReactNode {
  return (
    <LinkToken value={token}>
      <Outsider value={outsider}>{children}</Outsider>
    </LinkToken>
  );
}
