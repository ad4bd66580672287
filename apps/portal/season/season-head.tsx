import type { ReactNode } from 'react';
import { ShareButton } from '@/share/share-button';
import { Link } from '@/ui/link';
import { NavLink } from '@/ui/nav-link';
import { PageHead } from '@/ui/page';
import { managePath, seasonPath, stagePath } from './paths';
import type { ShownSeason } from './shown';
import { seasonPhase } from './wording';

interface SeasonHeadProps {
  season: ShownSeason;
  /** The page within the season. Without it, the page is the season's own. */
  title?: string;
  deck?: ReactNode;
  stageId?: string;
}

export function SeasonHead({ season, title, deck, stageId }: SeasonHeadProps): ReactNode {
  const { slug, viewerIsOrganizer } = season.league;
  const path = seasonPath(slug, season.id);
  return (
    <div className="stack">
      <PageHead
        kicker={title ? <bdi>{season.name}</bdi> : `Season · ${seasonPhase(season)}`}
        title={<bdi>{title ?? season.name}</bdi>}
        deck={deck}
      >
        <ShareButton />
        {viewerIsOrganizer && (
          <Link className="button quiet small" href={managePath(slug, season.id, stageId)}>
            Manage
          </Link>
        )}
      </PageHead>
      <nav className="strip" aria-label="Season">
        <NavLink href={path} exact>
          Overview
        </NavLink>
        {season.stages.map(({ id, name }) => (
          <NavLink key={id} href={stagePath(slug, season.id, id)}>
            <bdi>{name}</bdi>
          </NavLink>
        ))}
        <NavLink href={`${path}/schedule`}>Schedule</NavLink>
      </nav>
    </div>
  );
}
