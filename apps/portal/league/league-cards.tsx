import type { ReactNode } from 'react';
import type { LeagueCardFragment } from '@/generated/graphql';
import { count } from '@/ui/format';
import { Link } from '@/ui/link';
import { Badge, Empty } from '@/ui/page';

export function LeagueCards({ leagues }: { leagues: LeagueCardFragment[] }): ReactNode {
  return (
    <ul className="cards">
      {leagues.map(({ slug, name, description, players, live, archivedAt, viewerIsOrganizer }) => (
        <li key={slug}>
          <Link className="match-card league-card" href={`/leagues/${slug}`}>
            <bdi className="headline">{name}</bdi>
            {description && <bdi className="small soft excerpt">{description}</bdi>}
            <span className="box-note spread">
              {count(players.totalCount, 'player')}
              {viewerIsOrganizer && ' · you organize'}
              {archivedAt && <Badge>Archived</Badge>}
              {!archivedAt && live.totalCount > 0 && (
                <Badge>{count(live.totalCount, 'open match', 'open matches')}</Badge>
              )}
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

export function NoLeagues(): ReactNode {
  return (
    <Empty title="You are in no league yet">
      <Link href="/join">Join one with its invite code</Link>, or <Link href="/found">found your own</Link>.
    </Empty>
  );
}
