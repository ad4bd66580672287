import type { ReactNode } from 'react';
import { Link } from '@/ui/link';
import { NavLink } from '@/ui/nav-link';
import { loadLeague } from './load';

export async function LeagueBar({ slug }: { slug: string }): Promise<ReactNode> {
  const league = await loadLeague(slug);
  const home = `/leagues/${league.slug}`;
  return (
    <div className="league-bar">
      <Link className="headline" href={home}>
        <bdi>{league.name}</bdi>
      </Link>
      <nav aria-label="League">
        <NavLink href={home} exact>
          Today
        </NavLink>
        <NavLink href={`${home}/seasons`}>Seasons</NavLink>
        <NavLink href={`${home}/ratings`}>Ratings</NavLink>
        <NavLink href={`${home}/matches`}>Matches</NavLink>
        <NavLink href={`${home}/players`}>Players</NavLink>
        {(league.viewerPlayer || league.viewerIsOrganizer) && <NavLink href={`${home}/play`}>Play</NavLink>}
        {league.viewerIsOrganizer && <NavLink href={`${home}/organize`}>Organize</NavLink>}
      </nav>
    </div>
  );
}
