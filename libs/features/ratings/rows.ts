import { type Queryable, raw, sql, type Sql } from '@throwdown/database';
import type { GameId } from '@throwdown/kernel';
import { formatFraction, type Merges, parseFraction, type Point } from '@throwdown/rating';

/** One game's ratings in one league. */
export interface Ladder {
  readonly leagueId: string;
  readonly game: GameId;
}

/** A row of `rating_points` or of `ratings`. */
export interface PointRow extends Ladder, Omit<Point, 'exact' | 'exactChange'> {
  readonly exact: string | null;
  readonly exactChange: string | null;
}

/** What a change to an earlier match can change in a point. */
export const FIGURES = [
  'change',
  'value',
  'exact',
  'deviation',
  'volatility',
  'played',
  'wins',
  'draws',
  'losses',
] as const;

export function eachFigure(column: (name: string) => string): Sql {
  return raw(FIGURES.map(column).join(', '));
}

/** The figures that count for the row `point` of `rating_points`: the drafted ones, if their replay has finished. */
export const currentFigures = sql`
  select ${eachFigure((name) => `case when finished then point.next_${name} else point.${name} end as ${name}`)}
  from (select (select true from rating_replays where id = point.replay_id) as finished offset 0) replay`;

/** Read points from this, and never from the table. */
export const ratingPoints = sql`(
  select league_id, game, player_id, match_id, at, position, result, exact_change, figures.*
  from rating_points point, lateral (${currentFigures}) figures)`;

export function toRow({ leagueId, game }: Ladder, point: Point): PointRow {
  const { exact, exactChange } = point;
  return {
    ...point,
    leagueId,
    game,
    exact: exact && formatFraction(exact),
    exactChange: exactChange && formatFraction(exactChange),
  };
}

export function toPoint(row: PointRow): Point {
  const parse = (text: string | null): Point['exact'] => (text === null ? null : parseFraction(text));
  return { ...row, exact: parse(row.exact), exactChange: parse(row.exactChange) };
}

export async function readMerges(db: Queryable, leagueId: string): Promise<Merges> {
  const rows = await db.query<{ duplicateId: string; playerId: string }>(
    sql`select duplicate_id, player_id from rating_merges where league_id = ${leagueId}`,
  );
  return new Map(rows.map(({ duplicateId, playerId }) => [duplicateId, playerId]));
}
