import type { ReactNode } from 'react';
import { HandIcon, HANDS } from '@/ui/hand';
import { Time } from '@/ui/time';
import type { ShownSeason } from './shown';
import { listOf } from './wording';

export function Champion({ season }: { season: ShownSeason }): ReactNode {
  const { champions, closedAt, decidingStage, league } = season;
  if (!closedAt || champions.length === 0) return null;
  return (
    <div className="champion stack-s">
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
      <p className="row">
        {HANDS.map((hand) => (
          <HandIcon key={hand} hand={hand} />
        ))}
      </p>
    </div>
  );
}
