'use client';

import { useRefresh } from '@/api/use-refresh';
import { useSubscription } from '@/api/use-subscription';
import { OfferUpdatedSubscription } from '@/generated/graphql';

const GAP_MS = 1000;

/** Renders the page again as players join, and at once when the game starts. */
export function LiveOffer({ offerId }: { offerId: string }): null {
  const refresh = useRefresh();
  useSubscription(OfferUpdatedSubscription, { offerId }, ({ matchOfferUpdated }) => {
    refresh(matchOfferUpdated.status === 'OPEN' ? GAP_MS : 0);
  });
  return null;
}
