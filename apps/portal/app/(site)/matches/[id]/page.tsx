import { ScreenLink } from '@/league/screen-link';
import type { ReactNode } from 'react';
import { query, siteUrl } from '@/api/server';
import { PublishedTeamsQuery } from '@/generated/graphql';
import { LeagueBar } from '@/league/league-bar';
import { loadMatch } from '@/match/load';
import { MatchView } from '@/match/match-view';
import { shownRound } from '@/match/shown-round';
import { OverlayLink } from '@/overlay/overlay-link';
import { readSearch, type RouteProps } from '@/ui/address';

export { generateMetadata } from '@/match/load';

export default async function MatchPage(props: RouteProps<'id'>): Promise<ReactNode> {
  const page = await loadMatch(props);
  const { talk, ...match } = page.match;
  const search = await readSearch(props);
  const round = shownRound(search.round, match.closedRoundCount);
  const teams = match.alliances?.published ? await query(PublishedTeamsQuery, { id: match.id, round }) : null;
  const view = (
    <MatchView
      key={match.id}
      match={match}
      talk={talk}
      site={await siteUrl()}
      search={search}
      verification={page.matchVerification}
      published={teams?.match?.talk?.publishedTeams}
      viewerIsGuest={page.viewerIsGuest}
    />
  );
  return (
    <>
      <LeagueBar slug={match.league.slug} />
      {match.league.archivedAt && !match.finished ? (
        <fieldset className="page frozen" aria-label="The match, as it stood" disabled>
          {view}
        </fieldset>
      ) : (
        view
      )}
      <ScreenLink slug={match.league.slug} path={`/screen/matches/${match.id}`} />
      {!match.finished && <OverlayLink slug={match.league.slug} of="matches" id={match.id} />}
    </>
  );
}
