import { LEAGUE_IN_KEY, LEAGUE_IS_KEY } from '@throwdown/access';
import { empty, type Queryable, sql } from '@throwdown/database';
import type { CsvRows } from '@throwdown/graphql';
import type { GameId } from '@throwdown/kernel';
import { currentPlayers, Players } from '@throwdown/leagues';
import { finishedSeats, titleOfMatch } from '@throwdown/matches';
import { isProvisional } from '@throwdown/rating';
import { query } from '@throwdown/runtime';
import { type Ladder, type PointRow, ratingPoints } from './rows';
import { RatingsAsOf } from './tables';

const BATCH_ROWS = 2000;

interface Named {
  readonly name: string;
  readonly title: string | null;
}

/** Reads any number of rows in batches, each going on from the last row of the one before. */
async function* inBatches<Row>(read: (last: Row | undefined) => Promise<Row[]>): AsyncGenerator<Row[]> {
  let rows: Row[] = [];
  do {
    rows = await read(rows.at(-1));
    yield rows;
  } while (rows.length === BATCH_ROWS);
}

function instant(time: number | Date | null): string | null {
  return time === null ? null : new Date(time).toISOString();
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
    ...[rating.played, rating.wins, rating.draws, rating.losses, instant(rating.at), rating.playerId],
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
      ...[instant(point.at), point.name, point.title, point.result, point.change, point.exactChange],
      ...[point.value, point.exact, point.deviation, point.playerId, point.matchId],
    ]);
  }
}

interface ResultRow extends Named {
  readonly matchId: string;
  readonly position: number;
  readonly seatId: string;
  readonly playerId: string;
  readonly game: GameId;
  readonly startedAt: Date;
  readonly endedAt: Date;
  readonly rated: boolean;
  readonly ending: string;
  readonly result: string;
  readonly points: number | null;
  readonly change: number | null;
}

export const RESULTS_HEADER = [
  'Started',
  'Ended',
  'Game',
  'Match',
  'Rated',
  'Ending',
  'Player',
  'Result',
  'Points',
  'Rating change',
  'Player id',
  'Match id',
];

/** A row for each player of each finished match, in the order the matches began. */
export const ResultRows = query(LEAGUE_IS_KEY, async ({ db }, leagueId: string) => resultRows(db, leagueId));

async function* resultRows(db: Queryable, leagueId: string): AsyncGenerator<CsvRows> {
  const batches = inBatches<ResultRow>((last) =>
    db.query(sql`
      select page.*, p.id as player_id, p.name, ${titleOfMatch(sql`page.match_id`)},
        (select change from ${ratingPoints} point where match_id = page.match_id collate "default" and player_id = p.id)
      from (
        select * from ${finishedSeats} s where league_id = ${leagueId} ${
          last
            ? sql`and (started_at, position) >= (${last.startedAt}::timestamptz, ${last.position}::bigint)
                and (position <> ${last.position} or seat_id > ${last.seatId})`
            : empty
        }
        order by started_at, position, seat_id limit ${BATCH_ROWS}
      ) page
      join ${currentPlayers} p on p.asked_id = page.seat_id
      order by page.started_at, page.position, page.seat_id`),
  );
  for await (const results of batches) {
    yield results.map((row) => [
      ...[
        instant(row.startedAt),
        instant(row.endedAt),
        row.game,
        row.title,
        row.rated ? 'yes' : 'no',
        row.ending,
      ],
      ...[row.name, row.result, row.points, row.change, row.playerId, row.matchId],
    ]);
  }
}
