import type { Projection } from '@throwdown/consumers';
import { insertRows, sql, type Transaction } from '@throwdown/database';
import type { DomainEvent } from '@throwdown/kernel';
import { affectsRatings, type Point, type RatedMatch, RATING_EVENT_TYPES } from '@throwdown/rating';
import { changesBy } from './changes';
import { placesOf, type Replay } from './replay';
import { type PointRow, toRow } from './rows';

export const ratingsProjection: Projection = {
  name: 'ratings',
  version: 1,
  tables: ['rated_matches', 'rating_points', 'ratings', 'rating_merges', 'rating_revisions'],
  handles: [...RATING_EVENT_TYPES, 'PlayersMerged'],

  async apply(tx, events, leagueId) {
    const { matches, merges, replays } = await changesBy(tx, leagueId, events);
    if (matches.length > 0) await storeMatches(tx, leagueId, matches);
    if (merges.length > 0) {
      const rows = merges.map(({ duplicateId, playerId }) => ({ leagueId, duplicateId, playerId }));
      await tx.send(insertRows('rating_merges', rows));
    }
    for (const replay of replays) await storeReplay(tx, replay);

    const last = events.findLast(mayMoveRatings);
    if (last) {
      await tx.send(sql`
        insert into rating_revisions values (${leagueId}, ${last.position})
        on conflict (league_id) do update set position = excluded.position`);
    }
  },
};

function mayMoveRatings(event: DomainEvent): boolean {
  return event.type === 'PlayersMerged' || (affectsRatings(event) && event.type !== 'MatchStarted');
}

async function storeMatches(
  tx: Transaction,
  leagueId: string,
  matches: readonly RatedMatch[],
): Promise<void> {
  const rows = matches.map((state) => ({
    matchId: state.matchId,
    leagueId,
    game: state.game,
    firstRoundAt: state.rounds[0]?.at ?? null,
    lastRoundAt: state.rounds.at(-1)?.at ?? null,
    state,
  }));
  await tx.send(sql`
    ${insertRows('rated_matches', rows)} on conflict (match_id) do update
    set first_round_at = excluded.first_round_at, last_round_at = excluded.last_round_at, state = excluded.state`);
}

async function storeReplay(tx: Transaction, { ladder, stale, fresh, before, after }: Replay): Promise<void> {
  if (stale.length > 0) {
    // By address, so that the plan is one index look-up a point whatever the table's statistics say.
    await tx.send(sql`
      delete from rating_points where ctid = any(array(
        select (
          select ctid from rating_points
          where (player_id, game, at, position) = (place.player_id, ${ladder.game}::text, place.at, place.position)
        ) from ${placesOf(stale.map((point) => [point.playerId, point]))}))`);
  }
  const rowOf = (point: Point): PointRow => toRow(ladder, point);
  if (fresh.length > 0) await tx.send(insertRows('rating_points', fresh.map(rowOf)));
  if (before.size > 0) {
    await tx.send(
      sql`delete from ratings where player_id = any(${[...before.keys()]}::text[]) and game = ${ladder.game}`,
    );
  }
  if (after.size > 0) await tx.send(insertRows('ratings', [...after.values()].map(rowOf)));
}
