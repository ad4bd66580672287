import type { ReactNode } from 'react';
import { HandIcon, type Hand } from '@/ui/hand';
import { Link } from '@/ui/link';
import { Title } from './site-name';

interface DeadEndProps {
  hand: Hand;
  kicker: string;
  title: string;
  deck: string;
  /** The ways out. By default, the front page. */
  children?: ReactNode;
}

export function DeadEnd({ hand, kicker, title, deck, children }: DeadEndProps): ReactNode {
  return (
    <div className="dead-end stack">
      <Title page={kicker} />
      <HandIcon hand={hand} />
      <p className="kicker">{kicker}</p>
      <h1>{title}</h1>
      <p className="deck">{deck}</p>
      <div className="row">
        {children ?? (
          <Link className="button primary" href="/">
            Go to the front page
          </Link>
        )}
      </div>
    </div>
  );
}
