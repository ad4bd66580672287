import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { LeagueHomeQuery, type LeagueFragment } from '@/generated/graphql';
import { Invite } from '@/league/invite';
import { loadLeague } from '@/league/load';
import { RatingsTable } from '@/league/ratings-table';
import { SearchBox } from '@/league/search-box';
import { loadTopRatings } from '@/league/top-ratings';
import { MatchCards } from '@/match/match-card';
import { OpenOffers } from '@/play/offer-cards';
import { CurrentSeason } from '@/season/current-season';
import type { RouteProps } from '@/ui/address';
import { count } from '@/ui/format';
import { GAMES } from '@/ui/games';
import { Link } from '@/ui/link';
import { describePage } from '@/ui/metadata';
import { Empty, PageHead, Section } from '@/ui/page';

export async function generateMetadata({ params }: RouteProps<'slug'>): Promise<Metadata> {
  const { name } = await loadLeague((await params).slug);
  return describePage(name, `What is on now in ${name}, the tables and the latest results.`);
}

async function Tables({ league }: { league: LeagueFragment }): Promise<ReactNode> {
  const tables = await loadTopRatings(league.slug);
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

export default async function LeagueHome({ params }: RouteProps<'slug'>): Promise<ReactNode> {
  const league = await loadLeague((await params).slug);
  const { slug, timeZone } = league;
  const { live, results, players, inviteCode } = found((await query(LeagueHomeQuery, { slug })).league);
  const home = `/leagues/${slug}`;
  const member = league.viewerPlayer !== null || league.viewerIsOrganizer;

  return (
    <div className="today">
      <div className="page">
        <PageHead
          kicker={`${count(players.totalCount, 'player')} · ${count(results.totalCount, 'result')}`}
          title={<bdi>{league.name}</bdi>}
          deck={league.description && <bdi>{league.description}</bdi>}
        >
          {member && (
            <Link className="button primary" href={`${home}/play`}>
              Play a match
            </Link>
          )}
        </PageHead>
        {inviteCode && results.totalCount === 0 && <Invite league={league} inviteCode={inviteCode} />}
        <OpenOffers slug={slug} />
      </div>
      {live.nodes.length > 0 && (
        <div className="today-live">
          {' '}
          <Section
            title="On now"
            aside={<Link href={`${home}/matches?show=live`}>All {live.totalCount}</Link>}
          >
            <MatchCards matches={live.nodes} zone={timeZone} />
          </Section>
        </div>
      )}
      <div className="page today-tables">
        <CurrentSeason slug={slug} />
        <Tables league={league} />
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
              {member ? (
                <Link href={`${home}/play`}>Play the first match</Link>
              ) : (
                <Link href="/rules">Learn the games while you wait</Link>
              )}
              .
            </Empty>
          )}
        </Section>
        <SearchBox action={`${home}/players`} label="Find a player" />
      </div>
    </div>
  );
}
