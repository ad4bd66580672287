import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { found, query, siteUrl } from '@/api/server';
import { OfferPageQuery, OfferStartMutation } from '@/generated/graphql';
import { LiveOffer } from '@/play/live-offer';
import { Seats } from '@/play/seats';
import { CLOSURES, offerName, offerTerms } from '@/play/wording';
import { ActionButton } from '@/ui/action-button';
import { readSearch, withSearch, type RouteProps } from '@/ui/address';
import { count } from '@/ui/format';
import { GAMES } from '@/ui/games';
import { Wall } from '../../wall';

export { generateMetadata } from '@/play/load';

export default async function OfferScreen(props: RouteProps<'id'>): Promise<ReactNode> {
  const offer = found((await query(OfferPageQuery, { id: (await props.params).id })).matchOffer);
  const { id, league, status, seats } = offer;
  if (status === 'STARTED') redirect(`/screen/matches/${id}`);
  // The invite code lets anyone into the league, so it goes on the wall only when an organizer asks.
  const inviteCode = (await readSearch(props)).invite && league.inviteCode;
  const path = inviteCode ? withSearch(`/join/${inviteCode}`, { next: `/offers/${id}` }) : `/offers/${id}`;

  return (
    <Wall
      kicker={`${league.name} · ${GAMES[offer.game].name}`}
      title={offerName(offer)}
      url={await siteUrl(path)}
      invitation="Scan to take a seat"
      joining
    >
      <LiveOffer offerId={id} />
      <div className="stack">
        <p className="prose">{status === 'OPEN' ? offerTerms(offer) : CLOSURES[status]}</p>
        <Seats offer={offer} />
        {offer.viewerCanManage && seats.totalCount >= 2 && (
          <div className="row">
            <ActionButton mutation={OfferStartMutation} input={{ offerId: id }} look="primary">
              Start with {count(seats.totalCount, 'player')}
            </ActionButton>
          </div>
        )}
      </div>
    </Wall>
  );
}
