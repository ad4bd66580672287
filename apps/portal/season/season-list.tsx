import type { ReactNode } from 'react';
import type { SeasonCardFragment } from '@/generated/graphql';
import { Link } from '@/ui/link';
import { isUnderWay, seasonPhase, seasonReport } from './wording';
import { Badge } from '@/ui/page';

export function SeasonList({
  seasons,
  pathOf,
}: {
  seasons: (SeasonCardFragment & { hidden: boolean })[];
  pathOf(seasonId: string): string;
}): ReactNode {
  return (
    <ul className="list season-list">
      {seasons.map((season) => (
        <li key={season.id} className="stack-s">
          <div className="row">
            <Link className="headline player" href={pathOf(season.id)}>
              <bdi>{season.name}</bdi>
            </Link>
            {season.tournament && <Badge>Tournament</Badge>}
            {season.hidden && <Badge>Hidden</Badge>}
            {!season.closedAt && (
              <Badge tone={isUnderWay(season) ? 'live' : undefined}>{seasonPhase(season)}</Badge>
            )}
          </div>
          <p className="prose soft">{seasonReport(season)}</p>
        </li>
      ))}
    </ul>
  );
}
