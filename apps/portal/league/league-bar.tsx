import type { ReactNode } from 'react';
import { Link } from '@/ui/link';
import { NavLink } from '@/ui/nav-link';
import { Notice } from '@/ui/page';
import { Time } from '@/ui/time';
import { loadLeague } from './load';
import { Logo } from './logo';

export async function LeagueBar({ slug }: { slug: string }): Promise<ReactNode> {
  const league = await loadLeague(slug);
  const home = `/leagues/${league.slug}`;
  return (
    <>
      <div className="league-bar">
        <Link className="headline" href={home}>
          <Logo url={league.logoUrl} />
          <bdi>{league.name}</bdi>
        </Link>
        <nav aria-label="League">
          <NavLink href={home} exact also={[`${home}/announcements`, `${home}/rules`]}>
            Today
          </NavLink>
          <NavLink
            href={`${home}/seasons`}
            also={[`${home}/tournaments`, `${home}/hall-of-fame`, `${home}/audit`]}
          >
            Seasons
          </NavLink>
          <NavLink href={`${home}/ratings`}>Ratings</NavLink>
          <NavLink href={`${home}/matches`}>Matches</NavLink>
          <NavLink href={`${home}/players`}>Players</NavLink>
          {!league.archivedAt && (league.viewerPlayer || league.viewerIsOrganizer) && (
            <NavLink href={`${home}/play`}>Play</NavLink>
          )}
          {league.viewerIsOrganizer && <NavLink href={`${home}/organize`}>Organize</NavLink>}
        </nav>
      </div>
      {league.archivedAt && (
        <Notice>
          This league was archived on <Time at={league.archivedAt} show="date" />. It can be read, but nothing
          in it can change
          {league.viewerIsOrganizer && (
            <>
              {' '}
              until you reopen it in <Link href={`${home}/organize/settings`}>its settings</Link>
            </>
          )}
          .
        </Notice>
      )}
      {league.hidden && (
        <Notice>
          An administrator has hidden this league, so only its members can see it.{' '}
          <Link href="/about">Ask them</Link> if that seems wrong.
        </Notice>
      )}
    </>
  );
}
