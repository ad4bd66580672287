import { LEAGUE_IS_KEY } from '@throwdown/access';
import { findFixture, parseFixtureId } from '@throwdown/competition';
import { BATCH_ROWS, empty, inBatches, sql } from '@throwdown/database';
import { type Context, type CsvRows, csvTime } from '@throwdown/graphql';
import type { GameId } from '@throwdown/kernel';
import { currentPlayers } from '@throwdown/leagues';
import { finishedSeats, titleOfMatch } from '@throwdown/matches';
import { ratingPoints } from '@throwdown/ratings';
import { query } from '@throwdown/runtime';
import type { LeagueStages } from './names';

interface ResultRow {
  readonly name: string;
  readonly title: string | null;
  readonly originId: string | null;
  readonly updatedAt: Date | null;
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
  'Season',
  'Stage',
  'Round',
  'Season id',
  'Stage id',
  'Fixture id',
  'Updated',
];

/** @public Exported for `handlersIn`. */
export const Results = query(LEAGUE_IS_KEY, async ({ db }, leagueId: string) =>
  inBatches<ResultRow>((last) =>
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
  ),
);

function placeOf(originId: string | null, stages: LeagueStages): (string | number | null)[] {
  const { season, stage } = stages.get(parseFixtureId(originId ?? '').stageId) ?? {};
  const fixture = stage && findFixture(stage.state, originId ?? '');
  return [season?.name, stage?.name, fixture?.round, season?.id, stage?.id, fixture?.id].map(
    (cell) => cell ?? null,
  );
}

/** A row for each player of each finished match, in the order the matches began. */
export async function* resultRows(
  context: Context,
  leagueId: string,
  stages: LeagueStages,
): AsyncGenerator<CsvRows> {
  for await (const results of await context.query(Results, leagueId)) {
    yield results.map((row) => [
      ...[
        csvTime(row.startedAt),
        csvTime(row.endedAt),
        row.game,
        row.title,
        row.rated ? 'yes' : 'no',
        row.ending,
      ],
      ...[row.name, row.result, row.points, row.change, row.playerId, row.matchId],
      ...placeOf(row.originId, stages),
      csvTime(row.updatedAt),
    ]);
  }
}
