import type { ReactNode } from 'react';
import { Medal, placeName } from '@/honours/medal';
import { Avatar } from '@/player/avatar';
import { PlayerLink } from '@/ui/player-link';
import { Time } from '@/ui/time';
import type { ShownSeason } from './shown';
import { listOf } from './wording';

export function Champion({ season }: { season: ShownSeason }): ReactNode {
  const { champions, closedAt, decidingStage, league, podium } = season;
  if (!closedAt || champions.length === 0) return null;
  return (
    <div className="champion stack-s">
      <p className="row champion-avatars">
        {podium.map(({ place, player }) => place === 1 && <Avatar key={player.id} playerId={player.id} />)}
      </p>
      <p className="kicker">{champions.length > 1 ? 'Joint champions' : 'Champion'}</p>
      <p className="headline">{listOf(champions)}</p>
      <p className="deck">
        {decidingStage ? (
          <>
            Decided by <bdi>{decidingStage.name}</bdi>
          </>
        ) : (
          'Top of the overall table'
        )}
        , <Time at={closedAt} show="date" zone={league.timeZone} />
      </p>
      {podium
        .filter(({ place }) => place > 1)
        .map((honour) => (
          <p key={honour.player.id} className="with-avatar small">
            <Medal place={honour.place} />
            <span>
              {placeName(honour)}: <PlayerLink slug={league.slug} player={honour.player} />
            </span>
          </p>
        ))}
    </div>
  );
}
