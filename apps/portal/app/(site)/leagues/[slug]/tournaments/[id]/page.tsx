import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { TournamentPlayQuery } from '@/generated/graphql';
import { loadLeague } from '@/league/load';
import { ScreenLink } from '@/league/screen-link';
import { FORMATS, isShownAsBracket } from '@/season/formats';
import { loadRound, loadSeason, seasonMetadata } from '@/season/load';
import { managePath, seasonPath, stagePath } from '@/season/paths';
import { isShownAsTournament, tournamentPath, wallPath } from '@/tournament/paths';
import { ShareButton } from '@/share/share-button';
import { SignUp } from '@/tournament/sign-up';
import { TournamentPlay } from '@/tournament/tournament-play';
import { readSearch, type RouteProps } from '@/ui/address';
import { GAMES } from '@/ui/games';
import { Link } from '@/ui/link';
import { PageHead } from '@/ui/page';

export const generateMetadata = seasonMetadata();

export default async function TournamentPage(props: RouteProps<'slug' | 'id'>): Promise<ReactNode> {
  const season = await loadSeason(await props.params);
  const league = await loadLeague(season.league.slug);
  const { slug } = league;
  if (!isShownAsTournament(season)) redirect(seasonPath(slug, season.id));
  const stage = found(season.stages[0]);
  const tabular = !isShownAsBracket(stage);
  const [play, fixtures] = await Promise.all([
    query(TournamentPlayQuery, { id: stage.id, tabular }),
    tabular && stage.currentRound ? loadRound(stage.id, stage.currentRound.number, 'brief') : null,
  ]);
  const manage = managePath(slug, season.id);
  const wall = wallPath(season.id);
  return (
    <>
      <PageHead
        kicker={`${GAMES[stage.game].name} · ${FORMATS[stage.format].name}`}
        title={<bdi>{season.name}</bdi>}
      >
        {league.viewerCanKeepScore && (
          <Link className="button quiet small" href={wall} target="_blank">
            Big screen
          </Link>
        )}
        <ShareButton />
        {league.viewerIsOrganizer && (
          <>
            {!season.closedAt && (
              <Link className="button quiet small" href={`${manage}/squads`}>
                Squads
              </Link>
            )}
            <Link className="button quiet small" href={manage}>
              Manage
            </Link>
          </>
        )}
      </PageHead>
      <SignUp season={season} path={tournamentPath(slug, season.id)} search={await readSearch(props)}>
        <TournamentPlay
          league={league}
          seasonId={season.id}
          rendered={found(play.stage)}
          fixtures={fixtures}
          path={stagePath(slug, season.id, stage.id)}
        />
        {league.viewerCanKeepScore && <ScreenLink slug={slug} path={wall} />}
      </SignUp>
    </>
  );
}
