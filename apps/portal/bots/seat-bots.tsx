import type { ReactNode } from 'react';
import { query } from '@/api/server';
import { LeagueBotsQuery, OfferSeatBotMutation, type OfferFragment } from '@/generated/graphql';
import { ActionButton } from '@/ui/action-button';

/** Lets the host of an open game fill a seat with the next of the league's house bots. */
export async function SeatBots({ offer }: { offer: OfferFragment }): Promise<ReactNode> {
  if (!offer.viewerCanManage || offer.opponent) return null;
  const { league } = await query(LeagueBotsQuery, { slug: offer.league.slug });
  const seated = new Set(offer.players.nodes.map(({ id }) => id));
  const bot = league?.players.nodes.find(({ id, houseBot }) => houseBot && !seated.has(id));
  if (!bot) return null;
  return (
    <ActionButton
      mutation={OfferSeatBotMutation}
      input={{ offerId: offer.id, playerId: bot.id }}
      look="quiet"
    >
      Seat a bot{offer.rated && ' (unrated)'}
    </ActionButton>
  );
}
