import type { ReactNode } from 'react';
import { DeadEnd } from '@/shell/dead-end';
import { Link } from '@/ui/link';

export default function NotFound(): ReactNode {
  return (
    <DeadEnd
      hand="PAPER"
      kicker="Page not found"
      title="No Throw"
      deck="There is nothing at this address. The link may have been cut short, or have run out."
    >
      <Link className="button primary" href="/">
        Go to the front page
      </Link>
    </DeadEnd>
  );
}
