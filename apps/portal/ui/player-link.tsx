import type { ReactNode } from 'react';
import { Link } from './link';

interface Named {
  id: string;
  name: string;
}

export function playerPath(slug: string, playerId: string): string {
  return `/leagues/${slug}/players/${playerId}`;
}

export function PlayerLink({ slug, player }: { slug: string; player: Named }): ReactNode {
  return (
    <Link className="player" href={playerPath(slug, player.id)}>
      <bdi>{player.name}</bdi>
    </Link>
  );
}
