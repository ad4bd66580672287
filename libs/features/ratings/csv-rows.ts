import { LEAGUE_IN_KEY } from '@throwdown/access';
import { BATCH_ROWS, empty, inBatches, type Queryable, sql } from '@throwdown/database';
import { type CsvRows, csvTime } from '@throwdown/graphql';
import { currentPlayers, Players } from '@throwdown/leagues';
import { titleOfMatch } from '@throwdown/matches';
import { isProvisional } from '@throwdown/rating';
import { query } from '@throwdown/runtime';
import { type Ladder, type PointRow, ratingPoints } from './rows';
import { RatingsAsOf } from './tables';

interface Named {
  readonly name: string;
  readonly title: string | null;
}

export const TABLE_HEADER = [
  'Rank',
  'Player',
  'Rating',
  'Exact',
  'Deviation',
  'Provisional',
  'Played',
  'Wins',
  'Draws',
  'Losses',
  'Last played',
  'Player id',
];

export const TableRows = query(LEAGUE_IN_KEY, async (platform, table: Ladder & { asOf: number }) => {
  const [ratings = []] = await platform.query(RatingsAsOf, [table]);
  const players = await platform.query(
    Players,
    ratings.map(({ playerId }) => playerId),
  );
  return ratings.map((rating, index) => [
    ...[rating.rank, players[index]?.name ?? null, rating.value, rating.exact, rating.deviation],
    isProvisional(rating.deviation) ? 'yes' : 'no',
    ...[rating.played, rating.wins, rating.draws, rating.losses, csvTime(rating.at), rating.playerId],
  ]);
});

export const HISTORY_HEADER = [
  'Time',
  'Player',
  'Match',
  'Result',
  'Change',
  'Exact change',
  'Rating',
  'Exact',
  'Deviation',
  'Player id',
  'Match id',
];

/** Oldest first: every point of a league's game, or one player's. */
export const HistoryRows = query(LEAGUE_IN_KEY, async ({ db }, of: Ladder & { playerId?: string }) =>
  historyRows(db, of, of.playerId),
);

async function* historyRows(
  db: Queryable,
  { leagueId, game }: Ladder,
  playerId?: string,
): AsyncGenerator<CsvRows> {
  const batches = inBatches<PointRow & Named>((last) =>
    db.query(sql`
      select point.*, (select name from ${currentPlayers} p where asked_id = point.player_id),
        ${titleOfMatch(sql`point.match_id`)}
      from ${ratingPoints} point
      where game = ${game} and ${playerId ? sql`player_id = ${playerId}` : sql`league_id = ${leagueId}`}
        ${last ? sql`and (at, position, player_id) > (${last.at}::bigint, ${last.position}::bigint, ${last.playerId}::text)` : empty}
      order by at, position, player_id limit ${BATCH_ROWS}`),
  );
  for await (const points of batches) {
    yield points.map((point) => [
      ...[csvTime(point.at), point.name, point.title, point.result, point.change, point.exactChange],
      ...[point.value, point.exact, point.deviation, point.playerId, point.matchId],
    ]);
  }
}
