import { answering, asPlayer } from '@throwdown/access';
import type { Reactor } from '@throwdown/consumers';
import type { Schema } from '@throwdown/graphql';
import { refuse } from '@throwdown/kernel';
import { AcceptOffer, type OfferEvent, ofOffer } from '@throwdown/offers';
import { command, type Platform } from '@throwdown/runtime';
import { HouseBots } from './house-bots';

/** A house bot accepts every friendly. A second try is refused, as the offer has closed. */
export const offerReactor: Reactor<Platform, OfferEvent> = {
  name: 'bot-offers',
  handles: ['OfferMade'],
  async react(platform, events, leagueId) {
    for (const event of events) {
      const { type, data } = event;
      if (type !== 'OfferMade' || data.opponentId === null) continue;
      const [bot] = await platform.query(HouseBots, [data.opponentId]);
      if (bot)
        await platform.command(
          AcceptOffer,
          { offerId: data.offerId },
          answering(event, asPlayer(leagueId, bot.playerId)),
        );
    }
  },
};

/** Bots join an open game only when asked, since one of them makes it unrated. */
export const SeatBot = command(
  'OWNER',
  ofOffer,
  async (platform, input: Schema.OfferSeatBotInput, caller) => {
    const { leagueId, idempotency, requestId } = caller;
    const [bot] = await platform.query(HouseBots, [input.playerId]);
    if (bot?.leagueId !== leagueId)
      return refuse('NOT_A_BOT', 'This league has no such house bot.', 'playerId');
    return platform.command(AcceptOffer, input, {
      ...asPlayer(leagueId, bot.playerId),
      idempotency,
      requestId,
    });
  },
);
