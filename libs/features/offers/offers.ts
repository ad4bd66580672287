import { LEAGUE_IN_ANSWER, LEAGUE_IS_KEY } from '@throwdown/access';
import type { Projection } from '@throwdown/consumers';
import { inGroups, insertRows, sql } from '@throwdown/database';
import type { RecordedEvent } from '@throwdown/event-log';
import { currentPlayers } from '@throwdown/leagues';
import { movesTopic } from '@throwdown/matches';
import { lookup } from '@throwdown/runtime';
import { type Offer, type OfferEvent, offerStream } from './offer';

export interface LoadedOffer extends Offer {
  readonly id: string;
  readonly leagueId: string;
  readonly matchId: string | null;
}

export const Offers = lookup(
  LEAGUE_IN_ANSWER,
  async ({ log }, ids: readonly string[]): Promise<(LoadedOffer | null)[]> => {
    return (await log.load(offerStream, ids)).map((found) => {
      if (!found?.state) return null;
      const { offerId: id, status } = found.state;
      const matchId = status === 'STARTED' ? id : null;
      return { ...found.state, id, leagueId: found.leagueId, matchId };
    });
  },
);

export const OpenOfferIds = lookup(LEAGUE_IS_KEY, async ({ db }, leagueIds: readonly string[]) => {
  const rows = await db.query<{ offerId: string; leagueId: string }>(
    sql`select offer_id, league_id from open_offers where league_id = any(${leagueIds}::text[])`,
  );
  return inGroups(leagueIds, rows, ({ leagueId }) => leagueId).map((group) =>
    group.map(({ offerId }) => offerId),
  );
});

/** Any of these in a seat makes a game unrated. */
export const HouseBotIds = lookup(LEAGUE_IS_KEY, async ({ db }, leagueIds: readonly string[]) => {
  const rows = await db.query<{ id: string; leagueId: string }>(sql`
    select asked_id as id, league_id from ${currentPlayers} p
    where league_id = any(${leagueIds}::text[]) and kind = 'BOT' and account_id is null`);
  return inGroups(leagueIds, rows, ({ leagueId }) => leagueId).map((group) => group.map(({ id }) => id));
});

function playersNamedIn({ type, data }: OfferEvent): string[] {
  if (type === 'OfferMade') return [data.hostId, data.opponentId].filter((id) => id !== null);
  return type === 'OfferClosed' ? [] : [data.playerId];
}

export const openOffersProjection: Projection<OfferEvent> = {
  name: 'open-offers',
  version: 1,
  tables: ['open_offers'],
  handles: ['OfferMade', 'OfferJoined', 'OfferLeft', 'OfferClosed'],
  async apply(tx, events, leagueId) {
    const made = events.flatMap(({ type, data }) =>
      type === 'OfferMade' ? { offerId: data.offerId, leagueId, hostId: data.hostId } : [],
    );
    const closed = events.filter(({ type }) => type === 'OfferClosed').map(({ streamId }) => streamId);
    if (made.length > 0) await tx.query(insertRows('open_offers', made));
    if (closed.length > 0)
      await tx.query(sql`delete from open_offers where offer_id = any(${closed}::text[])`);
  },
  // A join concerns the one who joined. An offer's end concerns all who were ever named in it.
  async wakes(tx, events, log) {
    const closed = events.filter(({ type }) => type === 'OfferClosed').map(({ streamId }) => streamId);
    const from = sql`events where stream_id = any(${closed}::text[]) and type in ('OfferMade', 'OfferJoined')`;
    const earlier = closed.length > 0 ? await log.select<RecordedEvent<OfferEvent>>(from, { db: tx }) : [];
    return [...events, ...earlier].flatMap(playersNamedIn).map(movesTopic);
  },
};
