import type { ReactNode } from 'react';
import { LeagueLink } from './league-link';

interface Named {
  id: string;
  name: string;
}

export function playerPath(slug: string, playerId: string): string {
  return `/leagues/${slug}/players/${playerId}`;
}

export function PlayerLink({ slug, player }: { slug: string; player: Named }): ReactNode {
  return (
    <LeagueLink className="player" href={playerPath(slug, player.id)}>
      <bdi>{player.name}</bdi>
    </LeagueLink>
  );
}
