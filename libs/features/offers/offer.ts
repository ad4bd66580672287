import {
  type EventDefinitions,
  type EventOf,
  gameIdSchema,
  gameSettingsSchema,
  instantSchema,
  matchTimingSchema,
  ok,
  refuse,
  type Result,
} from '@throwdown/kernel';
import { Map } from 'immutable';
import { z } from 'zod';

const offerId = z.string().describe('The match will have this id too.');
const playerId = z.string();

export const offerEvents = {
  OfferMade: {
    description: 'Someone offered a friendly to one player, or opened a game to the whole league.',
    data: z.object({
      offerId,
      hostId: playerId.nullable().describe('Null for an organizer who is not a player.'),
      opponentId: playerId.nullable().describe('Null for an open game.'),
      game: gameIdSchema,
      settings: gameSettingsSchema,
      timing: matchTimingSchema.nullable(),
      closeEarly: z.boolean(),
      rated: z.boolean(),
      expiresAt: instantSchema,
      rematchOf: z.string().optional().describe('The match whose terms it repeats.'),
    }),
  },
  OfferJoined: { description: 'A player took a seat.', data: z.object({ offerId, playerId }) },
  OfferLeft: { description: 'A player gave up their seat.', data: z.object({ offerId, playerId }) },
  OfferClosed: {
    description: 'An offer became a match, or came to nothing.',
    data: z.object({ offerId, status: z.enum(['STARTED', 'DECLINED', 'CANCELLED', 'EXPIRED']) }),
  },
} satisfies EventDefinitions;

export type OfferEvent = EventOf<typeof offerEvents>;

type Closure = z.infer<typeof offerEvents.OfferClosed.data>['status'];

export interface Offer extends z.infer<typeof offerEvents.OfferMade.data> {
  readonly status: 'OPEN' | Closure;
  readonly createdAt: Date;
  /** Each player's place in the order of joining. */
  readonly joined: Map<string, number>;
  readonly joinings: number;
}

function evolve(offer: Offer | null, { type, data }: OfferEvent, at: number): Offer {
  if (type === 'OfferMade')
    return { ...data, status: 'OPEN', createdAt: new Date(at), joined: Map(), joinings: 0 };
  if (!offer) throw new Error(`${type} came before offer ${data.offerId} was made.`);
  switch (type) {
    case 'OfferJoined':
      return {
        ...offer,
        joined: offer.joined.set(data.playerId, offer.joinings),
        joinings: offer.joinings + 1,
      };
    case 'OfferLeft':
      return { ...offer, joined: offer.joined.delete(data.playerId) };
    case 'OfferClosed':
      return { ...offer, status: data.status };
  }
}

export type OfferCommand =
  | { readonly type: 'Accept' | 'Decline'; readonly playerId: string }
  | { readonly type: 'Close'; readonly status: Closure };

export const NO_SUCH_OFFER = refuse('NOT_FOUND', 'There is no such offer.', 'offerId');

const CLOSED: Record<Closure, string> = {
  STARTED: 'This game has already started.',
  DECLINED: 'This offer was declined.',
  CANCELLED: 'This offer was taken back.',
  EXPIRED: 'This offer has expired.',
};

function decide(command: OfferCommand, offer: Offer | null): Result<OfferEvent[]> {
  if (!offer) return NO_SUCH_OFFER;
  if (offer.status !== 'OPEN') return refuse('OFFER_CLOSED', CLOSED[offer.status]);
  const { offerId, opponentId, joined } = offer;
  const close = (status: Closure): Result<OfferEvent[]> =>
    ok([{ type: 'OfferClosed', data: { offerId, status } }]);
  if (command.type === 'Close') return close(command.status);

  const { playerId } = command;
  if (command.type === 'Accept') {
    if (joined.has(playerId)) return ok([]);
    if (opponentId !== null && opponentId !== playerId)
      return refuse('FORBIDDEN', 'This offer is to another player.');
    return ok([{ type: 'OfferJoined', data: { offerId, playerId } }]);
  }
  if (playerId === opponentId) return close('DECLINED');
  if (!joined.has(playerId)) return refuse('NOT_JOINED', 'You have no seat in this game.');
  return opponentId === null ? ok([{ type: 'OfferLeft', data: { offerId, playerId } }]) : close('CANCELLED');
}

export const offerStream = { type: 'offer', initial: null as Offer | null, evolve, decide };

/** Signalled when a player takes or gives up a seat. */
export const seatTopic = (offerId: string, playerId: string): string => `offer-seat/${offerId}:${playerId}`;

export function playersOf({ joined }: Pick<Offer, 'joined'>): string[] {
  return [...joined.keys()].sort((a, b) => (joined.get(a) ?? 0) - (joined.get(b) ?? 0));
}
