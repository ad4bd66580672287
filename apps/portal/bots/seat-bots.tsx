import type { ReactNode } from 'react';
import { OfferSeatBotMutation, type OfferFragment } from '@/generated/graphql';
import { ActionButton } from '@/ui/forms/action-button';

/** Lets the host of an open game fill a seat with the next of the league's house bots. */
export function SeatBots({ offer, botIds }: { offer: OfferFragment; botIds: string[] }): ReactNode {
  const playerId = botIds.find((botId) => !offer.players.nodes.some(({ id }) => id === botId));
  if (!playerId) return null;
  return (
    <ActionButton mutation={OfferSeatBotMutation} input={{ offerId: offer.id, playerId }} look="quiet">
      Seat a bot{offer.rated && ' (unrated)'}
    </ActionButton>
  );
}
