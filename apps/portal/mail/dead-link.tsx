import type { ReactNode } from 'react';
import { DeadEnd } from '@/shell/dead-end';

export function DeadMailLink(): ReactNode {
  return (
    <DeadEnd
      hand="PAPER"
      kicker="Link not found"
      title="This link no longer works"
      deck="It was cut short, is over 90 days old, or went to an address that has since changed. Use the link in a newer mail."
    />
  );
}
