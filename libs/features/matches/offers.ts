import type { Projection } from '@throwdown/consumers';
import { inGroups, insertRows, sql } from '@throwdown/database';
import { undeclaredQuery as query } from '@throwdown/runtime';
import { type Offer, type OfferEvent, offerStream } from './offer';

export interface LoadedOffer extends Omit<Offer, 'expiresAt'> {
  readonly id: string;
  readonly leagueId: string;
  readonly matchId: string | null;
  readonly expiresAt: Date;
}

export const Offers = query(async ({ log }, ids: readonly string[]): Promise<(LoadedOffer | null)[]> => {
  return (await log.load(offerStream, ids)).map((found) => {
    if (!found?.state) return null;
    const { offerId: id, status, expiresAt } = found.state;
    const matchId = status === 'STARTED' ? id : null;
    return { ...found.state, id, leagueId: found.leagueId, matchId, expiresAt: new Date(expiresAt) };
  });
});

export const OpenOfferIds = query(async ({ db }, leagueIds: readonly string[]): Promise<string[][]> => {
  const rows = await db.query<{ offerId: string; leagueId: string }>(
    sql`select offer_id, league_id from open_offers where league_id = any(${leagueIds}::text[])`,
  );
  return inGroups(leagueIds, rows, ({ leagueId }) => leagueId).map((group) =>
    group.map(({ offerId }) => offerId),
  );
});

export const openOffersProjection: Projection<OfferEvent> = {
  name: 'open-offers',
  version: 1,
  tables: ['open_offers'],
  handles: ['OfferMade', 'OfferClosed'],
  async apply(tx, events, leagueId) {
    const made = events.flatMap(({ type, data }) =>
      type === 'OfferMade' ? { offerId: data.offerId, leagueId, hostId: data.hostId } : [],
    );
    const closed = events.filter(({ type }) => type === 'OfferClosed').map(({ streamId }) => streamId);
    if (made.length > 0) await tx.query(insertRows('open_offers', made));
    await tx.query(sql`delete from open_offers where offer_id = any(${closed}::text[])`);
  },
};
