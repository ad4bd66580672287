import type { Projection } from '@throwdown/consumers';
import { insertRows, rowsOf, sendRows, type Sql, sql, type Transaction } from '@throwdown/database';
import { newId } from '@throwdown/event-log';
import type { DomainEvent } from '@throwdown/kernel';
import { affectsRatings, type Point, type RatedMatch, RATING_EVENT_TYPES } from '@throwdown/rating';
import { changesBy } from './changes';
import { placesOf, type Replay } from './replay';
import { currentFigures, eachFigure, type Ladder, type PointRow, toRow } from './rows';

export const ratingsProjection: Projection = {
  name: 'ratings',
  version: 1,
  tables: [
    'rated_matches',
    'rating_points',
    'ratings',
    'rating_merges',
    'rating_revisions',
    'rating_replays',
  ],
  handles: [...RATING_EVENT_TYPES, 'PlayersMerged', 'PlayerErased'],

  async apply(tx, events, leagueId, _, pause) {
    // An id is never used again, so the drafts of a replay that was cut off never come to count.
    let replayId: string | undefined;
    const { matches, merges, replays } = await changesBy(tx, leagueId, events, tx, async (ladder, points) => {
      if (points.length > 0) await draft(tx, (replayId ??= newId()), ladder, points);
      await pause();
    });
    if (replayId) await tx.send(insertRows('rating_replays', [{ id: replayId, leagueId }]));
    if (matches.length > 0) await storeMatches(tx, leagueId, matches);
    if (merges.length > 0) {
      const rows = merges.map(({ duplicateId, playerId }) => ({ leagueId, duplicateId, playerId }));
      await tx.send(insertRows('rating_merges', rows));
    }
    for (const replay of replays) await storeReplay(tx, replay);

    // An erasure moves no rating, but an open table must lose the name.
    const last = events.findLast((event) => mayMoveRatings(event) || event.type === 'PlayerErased');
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
  await sendRows(
    tx,
    rows,
    (some) => sql`
    ${insertRows('rated_matches', some)} on conflict (match_id) do update
    set first_round_at = excluded.first_round_at, last_round_at = excluded.last_round_at, state = excluded.state`,
  );
}

/** No reader sees a difference yet. It is an upsert because that always goes by the key. */
async function draft(
  tx: Transaction,
  replayId: string,
  ladder: Ladder,
  points: readonly Point[],
): Promise<void> {
  const rows = points.map((point) => toRow(ladder, point));
  await tx.send(sql`
    insert into rating_points as point select * from ${rowsOf('rating_points', rows)}
    on conflict (player_id, game, at, position) do update
    set (${eachFigure((name) => name)}) = (${currentFigures}), replay_id = ${replayId},
      ${eachFigure((name) => `next_${name} = excluded.${name}`)}`);
}

/** By player, so that the rows which a game of thousands replaces can be written in slices. */
async function storeReplay(tx: Transaction, replay: Replay): Promise<void> {
  const { removed, added, before, after } = replay;
  // Only a player who loses a point can gain one in the same place, so that the two must share a slice.
  const losers = new Set(removed.map(({ playerId }) => playerId));
  const swapped = added.filter(({ playerId }) => losers.has(playerId));
  const gained = added.filter(({ playerId }) => !losers.has(playerId));
  await sendRows(tx, gained, (some) =>
    insertRows(
      'rating_points',
      some.map((point) => toRow(replay.ladder, point)),
    ),
  );
  const playerIds = [...new Set([...losers, ...before.keys(), ...after.keys()])];
  await sendRows(tx, playerIds, (some) => statementsFor(new Set(some), { ...replay, added: swapped }));
}

function statementsFor(playerIds: ReadonlySet<string>, { ladder, ...replay }: Replay): Sql[] {
  const own = <Each extends { playerId: string }>(all: Iterable<Each>): Each[] =>
    [...all].filter(({ playerId }) => playerIds.has(playerId));
  const [removed, added] = [own(replay.removed), own(replay.added)];
  const [before, after] = [own(replay.before.values()), own(replay.after.values())];
  const rowOf = (point: Point): PointRow => toRow(ladder, point);
  const statements: Sql[] = [];
  if (removed.length > 0) {
    // By address, so that the plan is one index look-up a point whatever the table's statistics say.
    statements.push(sql`
      delete from rating_points where ctid = any(array(
        select (
          select ctid from rating_points
          where (player_id, game, at, position) = (place.player_id, ${ladder.game}::text, place.at, place.position)
        ) from ${placesOf(removed.map((point) => [point.playerId, point]))}))`);
  }
  if (added.length > 0) statements.push(insertRows('rating_points', added.map(rowOf)));
  if (before.length > 0) {
    const ids = before.map(({ playerId }) => playerId);
    statements.push(sql`delete from ratings where player_id = any(${ids}::text[]) and game = ${ladder.game}`);
  }
  if (after.length > 0) statements.push(insertRows('ratings', after.map(rowOf)));
  return statements;
}
