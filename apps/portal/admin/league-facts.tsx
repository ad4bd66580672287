import type { ReactNode } from 'react';
import type { LeagueRecordFragment } from '@/generated/graphql';
import { withSearch } from '@/ui/address';
import { count } from '@/ui/format';
import { Link } from '@/ui/link';
import { Badge } from '@/ui/page';
import { Time } from '@/ui/time';

export function LeagueFacts({ league }: { league: LeagueRecordFragment }): ReactNode {
  const { name, slug, description, visibility, purgeAt, organizers } = league;
  return (
    <div>
      <p className="row">
        <strong>
          <bdi>{name}</bdi>
        </strong>
        {visibility !== 'PUBLIC' && <Badge>{visibility === 'PRIVATE' ? 'Private' : 'Unlisted'}</Badge>}
        {league.hidden && <Badge tone="bad">Hidden</Badge>}
        {league.archivedAt && <Badge>Archived</Badge>}
        {purgeAt && <Badge tone="bad">Deleted</Badge>}
      </p>
      {description && (
        <p className="small">
          <bdi>{description}</bdi>
        </p>
      )}
      <p className="small soft">
        /leagues/{slug} · {count(league.playerCount, 'player')} · founded{' '}
        <Time at={league.createdAt} show="date" />
        {purgeAt && (
          <>
            {' '}
            · to be purged on <Time at={purgeAt} show="date" />
          </>
        )}
        {organizers.map(({ id, name: organizer, email }, index) => (
          <span key={id}>
            {index === 0 ? ' · run by ' : ', '}
            <Link href={withSearch('/admin/accounts', { q: email })}>
              <bdi>{organizer}</bdi>
            </Link>
          </span>
        ))}
      </p>
    </div>
  );
}
