import type { ReactNode } from 'react';
import { choiceName, HandIcon, handOf } from '@/ui/hand';

interface TileProps {
  /** Null is a No Throw. */
  choice: string | null;
  /** Whether it won its round's point. */
  won?: boolean;
}

/** One revealed throw: a letter with its hand in the corner, or the hand alone. */
export function Tile({ choice, won = false }: TileProps): ReactNode {
  if (choice === null) {
    return (
      <span className="tile blank" role="img" aria-label="No Throw">
        –
      </span>
    );
  }
  const hand = handOf(choice);
  const letter = choice.length === 1;
  const label = [choiceName(choice), letter && hand.toLowerCase(), won && 'point'].filter(Boolean).join(', ');
  return (
    <span
      className={letter ? 'tile letter' : 'tile'}
      data-hand={hand}
      data-won={won}
      role="img"
      aria-label={label}
    >
      {letter && choice}
      <HandIcon hand={hand} />
    </span>
  );
}

/** A text as a row of tiles, with `_` for a space. From the index `wonFrom` on, they won their points. */
export function Tiles({ text, wonFrom = Infinity }: { text: string; wonFrom?: number }): ReactNode {
  return (
    <span className="tiles">
      {[...text].map((choice, index) => (
        <Tile key={index} choice={choice} won={index >= wonFrom} />
      ))}
    </span>
  );
}
