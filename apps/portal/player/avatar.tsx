import type { ReactNode } from 'react';
import { quiltOf } from './quilt';

/** Decorative, so it always goes beside a name. */
export function Avatar({ playerId }: { playerId: string }): ReactNode {
  return (
    <svg className="avatar" viewBox="0 0 4 4" aria-hidden>
      {quiltOf(playerId).map(({ colour, shapes }, index) => (
        <path key={index} fill={colour} d={shapes.map((shape) => `M${shape.join(' ')}z`).join('')} />
      ))}
    </svg>
  );
}
