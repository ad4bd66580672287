import type { ReactNode } from 'react';
import { HandIcon, type Hand } from '@/ui/hand';

interface DeadEndProps {
  hand: Hand;
  kicker: string;
  title: string;
  deck: string;
  /** The ways out. */
  children: ReactNode;
}

export function DeadEnd({ hand, kicker, title, deck, children }: DeadEndProps): ReactNode {
  return (
    <div className="dead-end stack">
      <title>{`${kicker} · Throwdown`}</title>
      <HandIcon hand={hand} />
      <p className="kicker">{kicker}</p>
      <h1>{title}</h1>
      <p className="deck">{deck}</p>
      <div className="row">{children}</div>
    </div>
  );
}
