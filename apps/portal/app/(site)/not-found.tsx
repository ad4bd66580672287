import type { ReactNode } from 'react';
import { DeadEnd } from '@/shell/dead-end';

export default function NotFound(): ReactNode {
  return (
    <DeadEnd
      hand="PAPER"
      kicker="Page not found"
      title="No Throw"
      deck="There is nothing at this address. The link may have been cut short, or have run out. If it is to a private league, sign in as a member."
    />
  );
}
