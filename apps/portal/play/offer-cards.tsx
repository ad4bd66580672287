import type { ReactNode } from 'react';
import { query } from '@/api/server';
import { OpenGamesQuery, type OfferSummaryFragment } from '@/generated/graphql';
import { count } from '@/ui/format';
import { GAMES } from '@/ui/games';
import { Link } from '@/ui/link';
import { Badge, Section } from '@/ui/page';
import { offerName, offerTerms } from './wording';

function OfferBadge({ offer }: { offer: OfferSummaryFragment }): ReactNode {
  if (offer.opponent)
    return offer.viewerCanJoin ? <Badge tone="live">Your answer</Badge> : <Badge>Offered</Badge>;
  return <Badge tone="good">{offer.viewerHasJoined ? 'You are in' : 'Open'}</Badge>;
}

export function OfferCards({ offers }: { offers: OfferSummaryFragment[] }): ReactNode {
  return (
    <ul className="cards">
      {offers.map((offer) => (
        <li key={offer.id}>
          <Link className="match-card" href={`/offers/${offer.id}`}>
            <span className="row spread">
              <span className="kicker">{GAMES[offer.game].name}</span>
              <OfferBadge offer={offer} />
            </span>
            <span className="box-line">
              <bdi className="headline">{offerName(offer)}</bdi>
            </span>
            <span className="small soft">{offerTerms(offer)}</span>
            <span className="box-note">
              <bdi>{offer.league.name}</bdi>
              {offer.opponent ? 'A friendly' : `${count(offer.seats.totalCount, 'player')} so far`}
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

/** The viewer's friendlies in a league, and its open games. */
export async function OpenOffers({ slug }: { slug: string }): Promise<ReactNode> {
  const { viewer, league } = await query(OpenGamesQuery, { slug });
  const friendlies =
    viewer?.offers.nodes.filter((offer) => offer.opponent && offer.league.slug === slug) ?? [];
  const offers = [...friendlies, ...(league?.openGames.nodes ?? [])];
  if (offers.length === 0) return null;
  return (
    <Section title="Waiting for players">
      <OfferCards offers={offers} />
    </Section>
  );
}
