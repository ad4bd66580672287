'use client';

import type { ReactNode } from 'react';
import { useLive } from '@/api/use-live';
import {
  JoinedLiveSubscription,
  OpenGamesLiveSubscription,
  OwnOffersLiveSubscription,
  type OfferCardFragment,
  type OfferSummaryFragment,
  type OpenGamesFragment,
  type OwnOffersFragment,
} from '@/generated/graphql';
import { count } from '@/ui/format';
import { GAMES } from '@/ui/games';
import { Link } from '@/ui/link';
import { Badge, Section } from '@/ui/page';
import { offerName, offerTerms } from './wording';

/** An open game comes without the viewer's part, unless they are in it. */
type ShownOffer = OfferCardFragment & Partial<OfferSummaryFragment>;

function Joined({ offer, follow }: { offer: ShownOffer; follow: boolean }): ReactNode {
  const variables = follow ? { offerId: offer.id } : null;
  const seats = useLive(
    JoinedLiveSubscription,
    variables,
    offer.seats,
    (pushed) => pushed.matchOfferUpdated.players,
  );
  return `${count(seats.totalCount, 'player')} so far`;
}

function OfferBadge({ offer }: { offer: ShownOffer }): ReactNode {
  if (offer.opponent)
    return offer.viewerCanJoin ? <Badge tone="live">Your answer</Badge> : <Badge>Offered</Badge>;
  return <Badge tone="good">{offer.viewerHasJoined ? 'You are in' : 'Open'}</Badge>;
}

/** `follow` is for the viewer's own offers, which are not sent again when someone else joins. */
export function OfferCards({
  offers,
  follow = false,
}: {
  offers: ShownOffer[];
  follow?: boolean;
}): ReactNode {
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
              {offer.opponent ? 'A friendly' : <Joined offer={offer} follow={follow} />}
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

interface WaitingProps {
  slug: string;
  league: OpenGamesFragment;
  /** Null for a visitor who has no place in the league. */
  own: OwnOffersFragment | null;
}

/** The viewer's friendlies in a league, and its open games. It follows only the viewer's part. */
export function WaitingOffers({ slug, league, own }: WaitingProps): ReactNode {
  const viewer = useLive(OwnOffersLiveSubscription, own && {}, own, ({ movesUpdated }) => movesUpdated);
  const mine = viewer?.offers.nodes.filter((offer) => offer.league.slug === slug) ?? [];
  const offers = [
    ...mine.filter(({ opponent }) => opponent),
    ...league.openGames.nodes.map((offer) => ({ ...mine.find(({ id }) => id === offer.id), ...offer })),
  ];
  if (offers.length === 0) return null;
  return (
    <Section title="Waiting for players">
      <OfferCards offers={offers} />
    </Section>
  );
}

/** For a page that follows nothing else of the league. */
export function LiveOffers({ slug, league, own }: WaitingProps): ReactNode {
  const shown = useLive(OpenGamesLiveSubscription, { slug }, league, (pushed) => pushed.leagueUpdated.league);
  return <WaitingOffers slug={slug} league={shown} own={own} />;
}
