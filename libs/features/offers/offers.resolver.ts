import { tablesTopic } from '@throwdown/consumers';
import { topics } from '@throwdown/event-log';
import {
  type Connection,
  type Context,
  implement,
  mapPage,
  type PageArgs,
  pageOf,
  readPage,
} from '@throwdown/graphql';
import { Leagues, Players } from '@throwdown/leagues';
import { type LoadedMatch, Matches, MatchTitles, timingFields } from '@throwdown/matches';
import { isOver } from '@throwdown/referee';
import { MoveOn } from './move-on';
import { offerStream, seatTopic } from './offer';
import { AcceptOffer, CancelOffer, DeclineOffer, MakeOffer, StartOffer } from './offer-commands';
import { HouseBotIds, type LoadedOffer, Offers, OpenOfferIds } from './offers';
import { Rematch } from './rematch';

declare module '@throwdown/graphql' {
  interface Models {
    MatchOffer: LoadedOffer;
  }
}

async function openOffers(
  context: Context,
  leagueIds: readonly string[],
  args: PageArgs,
  wanted: (offer: LoadedOffer) => boolean,
): Promise<Connection<LoadedOffer>> {
  const page = readPage(args, 'number', 'string');
  const ids = await Promise.all(leagueIds.map((id) => context.load(OpenOfferIds, id)));
  const offers = await Promise.all(ids.flat().map((id) => context.load(Offers, id)));
  const newestFirst = offers
    .flatMap((offer) => (offer?.status === 'OPEN' && wanted(offer) ? offer : []))
    .sort((a, b) => b.createdAt.getTime() - a.createdAt.getTime() || (a.id < b.id ? -1 : 1));
  return pageOf(newestFirst, page, ({ createdAt, id }) => [-createdAt.getTime(), id]);
}

async function rematchOf(
  context: Context,
  { id: matchId, leagueId, state }: LoadedMatch,
): Promise<LoadedOffer | undefined> {
  if (!isOver(state)) return undefined;
  const repeats = (offer: LoadedOffer): boolean => offer.rematchOf === matchId;
  if (state.seats.size > 2) return (await openOffers(context, [leagueId], { first: 1 }, repeats)).nodes[0];
  const players = await Promise.all(state.terms.playerIds.map((id) => context.load(Players, id)));
  const plays = (id: string | null): boolean => players.some((player) => player?.id === id);
  const between = ({ hostId, opponentId }: LoadedOffer): boolean => plays(hostId) && plays(opponentId);
  return (await openOffers(context, [leagueId], { first: 1 }, between)).nodes[0];
}

export const offersResolvers = implement('offers.graphql', import.meta.url, {
  Query: {
    matchOffer: (_, { id }, { load }) => load(Offers, id),
  },
  MatchOffer: {
    __load: Offers,
    title: async ({ id }, _, { load }) => (await load(MatchTitles, id))?.title,
    url: ({ id }, _, { link }) => link(`/offers/${id}`),
    rated: async ({ rated, leagueId, joined }, _, { load }) =>
      rated && !(await load(HouseBotIds, leagueId)).some((id) => joined.has(id)),
    timing: ({ timing }) => timingFields(timing),
    players({ joined }, { newestFirst, ...args }, { require }) {
      const sign = newestFirst ? -1 : 1;
      const inOrder = [...joined].sort(([, a], [, b]) => sign * (a - b));
      const page = pageOf(inOrder, readPage(args, 'number'), ([, place]) => [sign * place]);
      return mapPage(page, ([id]) => require(Players, id, 'player'));
    },
    viewerHasJoined: async ({ leagueId, joined }, _, { caller }) =>
      joined.has((await caller()).players.get(leagueId) ?? ''),
    async viewerCanJoin({ leagueId, status, joined, opponentId }, _, { caller }) {
      const playerId = (await caller()).players.get(leagueId);
      if (playerId === undefined || status !== 'OPEN' || joined.has(playerId)) return false;
      return opponentId === null || opponentId === playerId;
    },
    viewerCanManage: ({ leagueId, hostId, status }, _, { holds }) =>
      status === 'OPEN' && holds('OWNER', { leagueId, ownerId: hostId }),
  },
  Match: {
    rematch: (match, _, context) => rematchOf(context, match),
    async viewerCanMoveOn({ id, leagueId, state }, _, { load, holds }) {
      if (state.terms.origin?.kind !== 'OFFER' || state.terms.timing || isOver(state)) return false;
      const offer = await load(Offers, id);
      return offer?.opponentId === null && holds('OWNER', { leagueId, ownerId: offer.hostId });
    },
  },
  League: {
    openGames: ({ id }, args, context) =>
      openOffers(context, [id], args, ({ opponentId }) => opponentId === null),
  },
  Viewer: {
    async offers(_, args, context) {
      const { players } = await context.caller();
      const leagues = await Promise.all([...players.keys()].map((id) => context.load(Leagues, id)));
      const inUse = leagues.flatMap((league) => (league && !league.archivedAt ? league.id : []));
      return openOffers(context, inUse, args, ({ leagueId, hostId, opponentId, joined }) => {
        const playerId = players.get(leagueId) ?? '';
        return playerId === hostId || playerId === opponentId || joined.has(playerId);
      });
    },
  },
  Mutation: {
    offerCreate: MakeOffer,
    offerAccept: AcceptOffer,
    offerDecline: DeclineOffer,
    offerStart: StartOffer,
    offerCancel: CancelOffer,
    matchRematch: Rematch,
    matchMoveOn: MoveOn,
  },
  Subscription: {
    async matchOfferUpdated(_, { offerId }, { require, live }) {
      await require(Offers, offerId, 'offer');
      return live([topics.stream(offerStream.type, offerId)], () => require(Offers, offerId, 'offer'));
    },
    async offerSeatUpdated(_, { offerId }, { require, caller, live }) {
      const { leagueId } = await require(Offers, offerId, 'offer');
      const playerId = (await caller()).players.get(leagueId);
      return live(playerId ? [seatTopic(offerId, playerId)] : [], () => require(Offers, offerId, 'offer'));
    },
    async rematchUpdated(_, { matchId }, context) {
      const { leagueId } = await context.require(Matches, matchId, 'match');
      let sent: string | undefined;
      return context.live([tablesTopic(leagueId)], async () => {
        const match = await context.require(Matches, matchId, 'match');
        const offerId = (await rematchOf(context, match))?.id ?? '';
        if (offerId === sent) return undefined;
        sent = offerId;
        return match;
      });
    },
  },
});
