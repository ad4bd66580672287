import type { ReactNode } from 'react';
import { DeadEnd } from '@/shell/dead-end';
import { withSearch } from '@/ui/address';
import { HandIcon, HANDS } from '@/ui/hand';
import { isolate } from '@/ui/format';
import { Link } from '@/ui/link';
import { PageHead } from '@/ui/page';

interface TicketProps {
  kicker: string;
  title: ReactNode;
  deck?: ReactNode;
  children: ReactNode;
}

/** A page that is one short form: the way in to the site, or to a league. */
export function Ticket({ children, ...head }: TicketProps): ReactNode {
  return (
    <div className="ticket narrow">
      <div className="ticket-stub">
        {HANDS.map((hand) => (
          <span key={hand} data-hand={hand}>
            <HandIcon hand={hand} />
          </span>
        ))}
      </div>
      <div className="ticket-body stack">
        <PageHead {...head} />
        {children}
      </div>
    </div>
  );
}

export function SpentAccountLink({ href, label }: { href: string; label: string }): ReactNode {
  return (
    <DeadEnd
      hand="SCISSORS"
      kicker="Link not found"
      title="This link no longer works"
      deck="It has been used already, has run out, or was cut short."
    >
      <Link className="button primary" href={href}>
        {label}
      </Link>
    </DeadEnd>
  );
}

export function ArchivedLeague({ name }: { name: string }): ReactNode {
  return (
    <DeadEnd
      hand="PAPER"
      kicker="League archived"
      title={`${isolate(name)} is archived`}
      deck="Nobody can join it now. This link will work again if an organizer reopens it."
    />
  );
}

export function SpentLink({ next }: { next?: string }): ReactNode {
  return (
    <DeadEnd
      hand="SCISSORS"
      kicker="Invitation not found"
      title="This link does not work"
      deck="It was mistyped, already used, or replaced by a newer one. Ask the league’s organizer for a fresh link."
    >
      <Link className="button primary" href={withSearch('/join', { next })}>
        Type an invite code
      </Link>
    </DeadEnd>
  );
}
