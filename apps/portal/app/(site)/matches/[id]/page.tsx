import type { ReactNode } from 'react';
import { AfterMatch } from '@/bots/after-match';
import { LeagueBar } from '@/league/league-bar';
import { Facts, Interventions, RatingChanges } from '@/match/facts';
import { GridTools } from '@/match/grid-tools';
import { LiveBoard } from '@/match/live-board';
import { loadMatch } from '@/match/load';
import { Verification } from '@/match/verification';
import { matchName, report } from '@/match/wording';
import { Live } from '@/league/live';
import { OpenOffers } from '@/play/offer-cards';
import { Officiate, Scorekeeper } from '@/officiate/officiate';
import { MatchFixture } from '@/season/match-fixture';
import { MatchTalk } from '@/talk/match-talk';
import { readSearch, withSearch, type RouteProps } from '@/ui/address';
import { Download } from '@/ui/download';
import { GAMES } from '@/ui/games';
import { Link } from '@/ui/link';

export { generateMetadata } from '@/match/load';

export default async function MatchPage(props: RouteProps<'id'>): Promise<ReactNode> {
  const match = await loadMatch(props);
  const { slug } = match.league;
  const search = await readSearch(props);
  // Ratings come from a projection, which may take in the result a moment after the board shows it.
  const ratingsToCome = match.status === 'FINISHED' && match.rated && match.ratingChanges.totalCount === 0;
  const opponent =
    match.viewerSeat &&
    !match.league.isPractice &&
    match.playerCount === 2 &&
    match.seats.nodes.find(({ player }) => player.id !== match.viewerSeat?.player.id);
  return (
    <>
      <LeagueBar slug={slug} />
      {(ratingsToCome || (match.finished && match.viewerSeat)) && <Live slug={slug} />}
      <div className="columns match-page" data-playing={!match.finished && match.viewerSeat !== null}>
        <div className="stack">
          <header className="match-head">
            <p className="kicker">
              {GAMES[match.game].name}
              <MatchFixture slug={slug} matchId={match.id} />
            </p>
            <h1>
              <bdi>{matchName(match)}</bdi>
            </h1>
            {match.finished && <p className="deck">{report(match)}</p>}
          </header>
          <Scorekeeper match={match} />
          <LiveBoard key={match.id} match={match} recordTools={<GridTools match={match} search={search} />}>
            <MatchTalk match={match} askedRound={search.round} />
          </LiveBoard>
        </div>
        <div className="page">
          {match.finished && opponent && <OpenOffers slug={slug} />}
          {match.finished && opponent && (
            <Link
              className="button primary"
              href={withSearch(`/leagues/${slug}/play`, {
                opponent: opponent.player.id,
                game: GAMES[match.game].slug,
              })}
            >
              Offer a rematch
            </Link>
          )}
          <AfterMatch match={match} />
          <Officiate match={match} />
          <RatingChanges match={match} />
          <Facts match={match} />
          <Interventions match={match} />
          {match.finished && <Verification matchId={match.id} slug={slug} />}
          <div className="row">
            <Link className="button quiet small" href={`/screen/matches/${match.id}`}>
              Big screen
            </Link>
            {match.recordCsvUrl && <Download url={match.recordCsvUrl}>The record, CSV</Download>}
          </div>
        </div>
      </div>
    </>
  );
}
