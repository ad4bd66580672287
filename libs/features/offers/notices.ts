import { games } from '@throwdown/games';
import { Leagues } from '@throwdown/leagues';
import { type NewNotice, type NoticeKind, noticeKinds, noticeReactor } from '@throwdown/notifications';
import type { OfferEvent } from './offer';
import { type LoadedOffer, Offers } from './offers';

interface About {
  readonly offerId: string;
}

const offered: NoticeKind<About> = {
  name: 'OFFER',
  topic: 'OFFERS',
  async write({ loader, time }, { detail: { offerId } }) {
    const offer = await loader.load(Offers, offerId);
    const league = offer && (await loader.load(Leagues, offer.leagueId));
    if (!offer || !league) return null;
    const host = offer.hostId === null ? 'An organizer' : await loader.nameOf(offer.hostId);
    const outdated = offer.status !== 'OPEN';
    return {
      title: `${host} offers you a ${offer.rematchOf ? 'rematch' : 'game'} of ${games[offer.game].name}`,
      body: `In ${league.name}.${outdated ? '' : ` The offer stands until ${time(Date.parse(offer.expiresAt))}.`}`,
      path: `/offers/${offerId}`,
      action: 'See the offer',
      outdated,
    };
  },
};

const declined: NoticeKind<About> = {
  name: 'OFFER_DECLINED',
  topic: 'OFFERS',
  async write({ loader }, { detail: { offerId } }) {
    const offer = await loader.load(Offers, offerId);
    if (!offer?.opponentId) return null;
    return {
      title: `${await loader.nameOf(offer.opponentId)} declined your offer`,
      body: `It was for a game of ${games[offer.game].name}.`,
      path: `/offers/${offerId}`,
      action: 'See the offer',
    };
  },
};

export const offerNoticeKinds = [offered, declined].map((kind) => noticeKinds.on(kind));

/** An offer is answered on the site, so it is no use to someone with only an address. Its acceptance is the match's news. */
function plan({ type, data }: OfferEvent, offer: LoadedOffer): NewNotice[] {
  const { id: offerId, leagueId, hostId, opponentId, expiresAt, status } = offer;
  if (opponentId === null) return [];
  // The match has the offer's id, so its first notice takes this one's place.
  const common = { detail: { offerId }, leagueId, thread: offerId };
  if (type === 'OfferMade' && status === 'OPEN') {
    const deadline = Date.parse(expiresAt);
    const to = { playerIds: [opponentId], withAccount: true };
    return [{ ...common, kind: offered.name, key: `${offerId} offered`, to, expiresAt: deadline }];
  }
  if (type !== 'OfferClosed' || data.status !== 'DECLINED' || hostId === null) return [];
  const to = { playerIds: [hostId] };
  return [{ ...common, kind: declined.name, key: `${offerId} declined`, to, channels: ['PAGE', 'PUSH'] }];
}

export const offerNotices = noticeReactor<OfferEvent>(
  'offers',
  ['OfferMade', 'OfferClosed'],
  async (platform, events) => {
    const offers = await platform.query(
      Offers,
      events.map(({ streamId }) => streamId),
    );
    return events.flatMap((event, index) => {
      const offer = offers[index];
      return offer ? plan(event, offer) : [];
    });
  },
);
