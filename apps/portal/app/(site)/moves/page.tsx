import type { ReactNode } from 'react';
import { signedIn } from '@/account/load';
import { query } from '@/api/server';
import { MovesPageQuery, type MoveFragment } from '@/generated/graphql';
import { NoLeagues } from '@/league/league-cards';
import { Live } from '@/league/live';
import { MatchCard } from '@/match/match-card';
import { OfferCards } from '@/play/offer-cards';
import { readSearch, type RouteProps } from '@/ui/address';
import { count } from '@/ui/format';
import { Link } from '@/ui/link';
import { privatePage } from '@/ui/metadata';
import { Empty, PageHead, Section } from '@/ui/page';
import { Pager } from '@/ui/pager';

export const metadata = privatePage('Your move');

function Moves({ matches }: { matches: MoveFragment[] }): ReactNode {
  return (
    <ul className="cards">
      {matches.map((match) => (
        <MatchCard key={match.id} match={match} zone={match.league.timeZone} note={match.league.name} />
      ))}
    </ul>
  );
}

export default async function MovesPage(props: RouteProps): Promise<ReactNode> {
  const search = await readSearch(props);
  const viewer = signedIn((await query(MovesPageQuery, { after: search.after })).viewer, '/moves');
  const { moves } = viewer;
  const offers = viewer.offers.nodes;
  const leagues = viewer.leagues.nodes;
  const waiting = viewer.matchesInPlay.nodes.filter(({ viewerSeat }) => !viewerSeat?.toMove);

  return (
    <>
      <Live slug={leagues.map(({ slug }) => slug)} />
      <PageHead
        kicker={
          moves.totalCount > 0
            ? `${count(moves.totalCount, 'match', 'matches')}, soonest deadline first`
            : 'All your leagues'
        }
        title="Your move"
      />
      {moves.nodes.length > 0 && <Moves matches={moves.nodes} />}
      {moves.nodes.length + offers.length === 0 && leagues.length > 0 && (
        <Empty title="Nobody is waiting for you">A match shows here the moment that it needs you.</Empty>
      )}
      <Pager path="/moves" search={search} pageInfo={moves.pageInfo} />
      {offers.length > 0 && (
        <Section title="Friendlies and open games">
          <OfferCards offers={offers} />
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
