'use client';

import type { ReactNode } from 'react';
import { useLive } from '@/api/use-live';
import {
  type DeskCountsFragment,
  type MoveFragment,
  MovesLiveSubscription,
  type MovesPageFragment,
} from '@/generated/graphql';
import { NoLeagues } from '@/league/league-cards';
import { MatchCard } from '@/match/match-card';
import { OfferCards } from '@/play/offer-cards';
import { count } from '@/ui/format';
import { Link } from '@/ui/link';
import { Empty, PageHead, Section } from '@/ui/page';
import { Pager } from '@/ui/pager';
import { DeskLink } from './desk-link';

function Moves({ matches }: { matches: MoveFragment[] }): ReactNode {
  return (
    <ul className="cards">
      {matches.map((match) => (
        <MatchCard key={match.id} match={match} zone={match.league.timeZone} note={match.league.name} />
      ))}
    </ul>
  );
}

export function YourMoves({
  rendered,
  desks,
  search,
}: {
  rendered: MovesPageFragment;
  desks: DeskCountsFragment[];
  search: Record<string, string | undefined>;
}): ReactNode {
  const viewer = useLive(
    MovesLiveSubscription,
    { after: search.after },
    rendered,
    (pushed, shown) => pushed.movesUpdated ?? shown,
  );
  const { moves } = viewer;
  const offers = viewer.offers.nodes;
  const leagues = viewer.leagues.nodes;
  const waiting = viewer.matchesInPlay.nodes.filter(({ viewerSeat }) => !viewerSeat?.toMove);

  return (
    <>
      <PageHead
        kicker={
          moves.totalCount > 0
            ? `${count(moves.totalCount, 'match', 'matches')}, soonest deadline first`
            : 'All your leagues'
        }
        title="Your move"
      />
      {desks.map((desk) => (
        <DeskLink key={desk.slug} rendered={desk} />
      ))}
      {moves.nodes.length > 0 && <Moves matches={moves.nodes} />}
      {moves.nodes.length + offers.length === 0 && leagues.length > 0 && (
        <Empty title={desks.length > 0 ? 'No match is waiting for you' : 'Nobody is waiting for you'}>
          A match shows here the moment that it needs you.
        </Empty>
      )}
      <Pager path="/moves" search={search} pageInfo={moves.pageInfo} />
      {offers.length > 0 && (
        <Section title="Friendlies and open games">
          <OfferCards offers={offers} follow />
        </Section>
      )}
      {waiting.length > 0 && (
        <Section title="Their move">
          <Moves matches={waiting} />
        </Section>
      )}
      {leagues.length === 0 ? (
        <NoLeagues />
      ) : (
        <Section title="Start something">
          <ul className="list">
            {leagues.map(({ slug, name }) => (
              <li key={slug}>
                <Link href={`/leagues/${slug}/play`}>
                  Play in <bdi>{name}</bdi>
                </Link>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
