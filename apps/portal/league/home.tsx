'use client';

import type { ReactNode } from 'react';
import { useLive } from '@/api/use-live';
import {
  type LeagueFragment,
  type LeagueHomeFragment,
  LeagueHomeLiveSubscription,
  type OwnMatchesFragment,
  type OwnOffersFragment,
  type OwnPlacesQuery,
  type TopRatingsFragment,
} from '@/generated/graphql';
import { MatchCards } from '@/match/match-card';
import { isLive } from '@/match/wording';
import { Latest } from '@/noticeboard/latest';
import { WaitingOffers } from '@/play/offer-cards';
import { CurrentSeason } from '@/season/current-season';
import { WhatsOn } from '@/tournament/whats-on';
import { count } from '@/ui/format';
import { GAME_LIST, GAMES } from '@/ui/games';
import { Link } from '@/ui/link';
import { Empty, PageHead, Section } from '@/ui/page';
import { Glance } from './glance';
import { Logo } from './logo';
import { OwnMatches, useOwnMatches } from './own-matches';
import { RatingsTable } from './ratings-table';
import { SearchBox } from './search-box';

const SEEN_AS = { PUBLIC: '', UNLISTED: 'Unlisted · ', PRIVATE: 'Private · ' };

function Tables({ league, top }: { league: LeagueFragment; top: TopRatingsFragment }): ReactNode {
  const tables = GAME_LIST.map((game) => ({ game, ...top[game] })).filter(({ totalCount }) => totalCount > 0);
  if (tables.length === 0) {
    return (
      <Section title="The table">
        <Empty title="Nobody is rated yet">The first rated match starts the table.</Empty>
      </Section>
    );
  }
  return (
    <div className="halves">
      {tables.map(({ game, nodes, totalCount }) => (
        <Section
          key={game}
          title={`${GAMES[game].short} ratings`}
          aside={
            <Link href={`/leagues/${league.slug}/ratings?game=${GAMES[game].slug}`}>All {totalCount}</Link>
          }
        >
          <RatingsTable league={league} game={game} ratings={nodes} brief />
        </Section>
      ))}
    </div>
  );
}

interface HomeProps {
  league: LeagueFragment;
  rendered: LeagueHomeFragment;
  own: (OwnOffersFragment & OwnMatchesFragment) | null;
  places: OwnPlacesQuery['league'];
  /** For an organizer, until the league has a result. */
  invite: ReactNode;
}

export function Home({ league, rendered, own, places, invite }: HomeProps): ReactNode {
  const { slug, timeZone } = league;
  const shown = useLive(
    LeagueHomeLiveSubscription,
    { slug },
    rendered,
    (pushed) => pushed.leagueUpdated.league,
  );
  const { live, results, players, currentSeason, archivedAt } = shown;
  const mine = useOwnMatches(league, own);
  const others = live.nodes.filter(({ id }) => !mine.matches.some((match) => match.id === id));
  const home = `/leagues/${slug}`;
  const mayPlay = !archivedAt && (league.viewerPlayer !== null || league.viewerIsOrganizer);

  return (
    <div className="today" data-new={results.totalCount === 0}>
      <div className="page today-top">
        <PageHead
          kicker={`${archivedAt ? 'Archived · ' : ''}${SEEN_AS[league.visibility]}${count(players.totalCount, 'player')} · ${count(results.totalCount, 'result')}`}
          title={
            <>
              <Logo url={league.logoUrl} />
              <bdi>{shown.name}</bdi>
            </>
          }
          deck={shown.description && <bdi>{shown.description}</bdi>}
        >
          {mayPlay && (
            <Link className="button primary" href={`${home}/play`}>
              Play a match
            </Link>
          )}
        </PageHead>
        <OwnMatches {...mine} zone={timeZone} />
        <Glance league={league} shown={shown} rendered={places} playing={mine.totalCount > 0} />
        <Latest slug={slug} board={shown} />
        <WhatsOn slug={slug} signUps={shown.signUps} tournaments={shown.tournaments} />
        {results.totalCount === 0 && invite}
        {!archivedAt && <WaitingOffers slug={slug} league={shown} own={own} />}
      </div>
      {others.length > 0 && (
        <div className="today-live">
          <Section
            title={others.every(isLive) ? 'On now' : 'Open matches'}
            aside={<Link href={`${home}/matches?show=live`}>All {live.totalCount}</Link>}
          >
            <MatchCards matches={others} zone={timeZone} />
          </Section>
        </div>
      )}
      <div className="page today-tables">
        {currentSeason && (
          <CurrentSeason season={{ ...currentSeason, league }} open={shown.openSeasons.nodes} />
        )}
        <Tables league={league} top={shown} />
      </div>
      <div className="page today-results">
        <Section
          title="Latest results"
          aside={
            results.totalCount > 0 && (
              <Link href={`${home}/matches?show=results`}>All {results.totalCount}</Link>
            )
          }
        >
          {results.nodes.length > 0 ? (
            <MatchCards matches={results.nodes} zone={timeZone} />
          ) : (
            <Empty title="No results yet">
              {mayPlay ? (
                <Link href={`${home}/play`}>Play the first match</Link>
              ) : (
                <Link href="/rules">Learn the games while you wait</Link>
              )}
              .
            </Empty>
          )}
        </Section>
        <SearchBox action={`${home}/players`} label="Find a player" />
        {results.totalCount > 0 && (
          <Link className="button quiet" href={`${home}/hall-of-fame`}>
            Hall of fame
          </Link>
        )}
      </div>
    </div>
  );
}
