import { type Queryable, sql } from '@throwdown/database';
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
