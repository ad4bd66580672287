import { useEffect, useState } from 'react';
import { useLive } from '@/api/use-live';
import {
  type MatchFragment,
  type OfferFragment,
  type OfferSeatsFragment,
  OfferSeatsSubscription,
} from '@/generated/graphql';
import { asOnlooker } from '@/match/onlooker';

interface LiveOffer {
  offer: OfferFragment;
  /** What it became, as an onlooker sees it. It is given once: from there on the match has its own subscriptions. */
  match: MatchFragment | null;
}

/** Follows an offer until it starts, and then gives the page the address of its match, under `folder`. */
export function useLiveOffer(rendered: OfferFragment, names: number, folder = ''): LiveOffer {
  const { id } = rendered;
  const [match, setMatch] = useState<MatchFragment | null>(null);
  const pushed = useLive(
    OfferSeatsSubscription,
    match || rendered.status !== 'OPEN' ? null : { offerId: id, names },
    rendered as OfferSeatsFragment & Partial<OfferSeatsSubscription['matchOfferUpdated']>,
    ({ matchOfferUpdated }) => matchOfferUpdated,
  );
  if (pushed.match && !match) setMatch(asOnlooker(pushed.match));
  useEffect(() => {
    if (match) history.replaceState(null, '', `${folder}/matches/${id}${location.search}`);
  }, [match, folder, id]);
  return { offer: { ...rendered, ...pushed }, match };
}
