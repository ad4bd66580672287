import { LEAGUE_IN_ANSWER, LEAGUE_IN_KEY, LEAGUE_IS_KEY } from '@throwdown/access';
import {
  countEach,
  findInSlices,
  inGroups,
  inOrder,
  type Queryable,
  selectEach,
  sql,
} from '@throwdown/database';
import type { Page } from '@throwdown/graphql';
import { entriesOf, type Glicko, rate, type RatedMatch } from '@throwdown/rating';
import { lookup } from '@throwdown/runtime';
import { mapPaced, Pace } from '@throwdown/threads';
import { type Ladder, type PointRow, ratingPoints, readMerges, toPoint, toRow } from './rows';

export interface Rating extends PointRow {
  readonly rank: number;
  /** Set on the rows of a table as it was then. */
  readonly asOf?: number;
}

/** Ascending, as cursors are: the negated value, then the player. */
export type TableKey = readonly [number, string];

export function tableKey({ value, playerId }: PointRow): TableKey {
  return [-value, playerId];
}

/** Gives ranks to rows in table order. `first` is the rank of the first row, and `passed` how many rows precede it. */
function ranked(rows: readonly PointRow[], first = 1, passed = 0): Rating[] {
  let rank = first;
  return rows.map((row, index) => {
    if (index > 0 && row.value !== rows[index - 1]?.value) rank = passed + index + 1;
    return { rank, ...row };
  });
}

const onLadder = sql`from ratings where league_id = k.filter->>'leagueId' and game = k.filter->>'game'`;

// The cursor is read out of the JSON once, and not again for each row that is compared with it.
const tablePage = sql`
  select behind.*, page.* from jsonb_to_record(k.filter) as c (value float8, "playerId" text, "limit" int),
  lateral (
    select count(*) filter (where value > c.value) as better,
      count(*) filter (where value > c.value or player_id <= c."playerId") as passed
    ${onLadder} and value >= c.value
  ) behind, lateral (
    select * ${onLadder} and value <= c.value and (value < c.value or player_id > c."playerId")
    order by value desc, player_id limit c."limit"
  ) page order by page.value desc, page.player_id`;

export const RatingPages = lookup(
  LEAGUE_IN_KEY,
  async ({ db }, keys: readonly (Ladder & Page<TableKey>)[]) => {
    const wanted = keys.map(({ after, ...key }) => {
      const [negated, playerId] = after ?? [-Number.MAX_VALUE, ''];
      return { ...key, value: -negated, playerId };
    });
    const pages = await selectEach<PointRow & { better: number; passed: number }>(db, wanted, tablePage);
    return pages.map((rows, index) => {
      const { better = 0, passed = 0, value } = rows[0] ?? {};
      return ranked(rows, 1 + (value === wanted[index]?.value ? better : passed), passed);
    });
  },
);

export const RatingCounts = lookup(LEAGUE_IN_KEY, ({ db }, keys: readonly Ladder[]) =>
  countEach(db, keys, onLadder),
);

export const PlayerRatings = lookup(LEAGUE_IN_ANSWER, async ({ db }, playerIds: readonly string[]) => {
  const rows = await db.query<Rating>(sql`
    select *, 1 + (select count(*) from ratings where league_id = own.league_id and game = own.game and value > own.value) as rank
    from ratings own where player_id = any(${playerIds}::text[]) order by game`);
  return inGroups(playerIds, rows, ({ playerId }) => playerId);
});

/** The current rating of each of these players who has one. */
export async function ratingsOf(
  db: Queryable,
  game: string,
  playerIds: readonly string[],
): Promise<Map<string, number>> {
  const rows = await findInSlices<{ playerId: string; value: number }>(
    db,
    playerIds,
    (some) =>
      sql`select player_id, value from ratings where game = ${game} and player_id = any(${some}::text[])`,
  );
  return new Map(rows.map(({ playerId, value }) => [playerId, value]));
}

/** The Glicko-2 rating of each of these players who has one, now or at a moment. */
export async function glickosOf(
  db: Queryable,
  game: string,
  playerIds: readonly string[],
  asOf = Number.MAX_SAFE_INTEGER,
): Promise<Map<string, Glicko>> {
  const rows = await findInSlices<Glicko & { playerId: string }>(
    db,
    playerIds,
    (some) => sql`
      select p.* from unnest(${some}::text[]) as wanted, lateral (
        select player_id, value, deviation, volatility from ${ratingPoints} p
        where player_id = wanted and game = ${game} and at <= ${asOf} order by at desc, position desc limit 1
      ) p`,
  );
  return new Map(rows.map(({ playerId, ...rating }) => [playerId, rating]));
}

/** Whole tables as they were at a moment. */
export const RatingsAsOf = lookup(LEAGUE_IN_KEY, ({ db }, keys: readonly (Ladder & { asOf: number })[]) =>
  Promise.all(keys.map(({ asOf, ...ladder }) => tableAsOf(db, ladder, asOf))),
);

async function tableAsOf(db: Queryable, ladder: Ladder, asOf: number): Promise<Rating[]> {
  const { leagueId, game } = ladder;
  const rated = await db.query<{ playerId: string }>(
    sql`select player_id from ratings where league_id = ${leagueId} and game = ${game}`,
  );
  const playerIds = rated.map(({ playerId }) => playerId);
  const [rows, underWay, merges] = await Promise.all([
    findInSlices<PointRow>(
      db,
      playerIds,
      (some) => sql`
      select p.* from unnest(${some}::text[]) as wanted, lateral (
        select * from ${ratingPoints} p where player_id = wanted and game = ${game} and at <= ${asOf}
        order by at desc, position desc limit 1
      ) p`,
    ),
    db.query<{ state: RatedMatch }>(sql`
      select state from rated_matches
      where league_id = ${leagueId} and game = ${game} and last_round_at > ${asOf} and first_round_at <= ${asOf}`),
    readMerges(db, leagueId),
  ]);
  // The points of those who were still in a game come later, but they had its dividends so far.
  const stillIn = underWay
    .flatMap(({ state }) =>
      entriesOf({ ...state, rounds: state.rounds.filter(({ at }) => at <= asOf), outcome: null }, merges),
    )
    .filter(({ result }) => result === null);
  const pace = new Pace();
  const settled = await mapPaced(rows, toPoint, pace);
  const latest = new Map([...settled, ...rate(stillIn, settled)].map((point) => [point.playerId, point]));
  const points = [...latest.values()].sort((a, b) => b.value - a.value || (a.playerId < b.playerId ? -1 : 1));
  const table = await mapPaced(points, (point) => toRow(ladder, point), pace);
  return ranked(table).map((rating) => ({ ...rating, asOf }));
}

/** The transaction that last moved each league's ratings. Unlike a position in the log, a rebuild changes it too. */
export const RatingRevisions = lookup(LEAGUE_IS_KEY, async ({ db }, leagueIds: readonly string[]) => {
  const rows = await db.query<{ leagueId: string; revision: number }>(
    sql`select league_id, xmin::text::bigint as revision from rating_revisions where league_id = any(${leagueIds}::text[])`,
  );
  return inOrder(leagueIds, rows, ({ leagueId }) => leagueId).map((row) => row?.revision ?? 0);
});
