import { type Queryable, type Sql, sql } from '@throwdown/database';
import type { RatingSystem } from '@throwdown/kernel';
import { byPlace, type Entry, type Place, type Point, rate } from '@throwdown/rating';
import { type Ladder, type PointRow, toPoint } from './rows';

export interface EntryChanges {
  readonly system: RatingSystem;
  readonly removed: Entry[];
  readonly added: Entry[];
}

/** For each player, the place from which their history is worked out again. */
type Cuts = Map<string, Place>;

export interface Replay {
  readonly ladder: Ladder;
  /** The stored points that no longer hold, and those that take their place. */
  readonly stale: readonly Point[];
  readonly fresh: readonly Point[];
  /** The last point of each player concerned, as it was and as it will be. Absent if they have none. */
  readonly before: ReadonlyMap<string, Point>;
  readonly after: ReadonlyMap<string, Point>;
}

/**
 * Works histories out again from the earliest change. For a match that has just ended, nothing follows it,
 * so the cost does not depend on how much came before.
 */
export async function replay(
  db: Queryable,
  ladder: Ladder,
  { system, removed, added }: EntryChanges,
): Promise<Replay> {
  const changed = [...removed, ...added].sort(byPlace);
  const cuts: Cuts = new Map(changed.toReversed().map((entry) => [entry.playerId, entry]));
  const [earliest] = changed;
  let stale: Point[];
  let earlier: Point[];
  if (system === 'ANTES' || !earliest) {
    [stale, earlier] = await Promise.all([pointsFrom(db, ladder, cuts), lastPointsBefore(db, ladder, cuts)]);
  } else {
    // A Glicko-2 change spreads to later opponents, and to theirs.
    stale = await allPointsFrom(db, ladder, earliest);
    for (const { playerId } of [...changed, ...stale]) cuts.set(playerId, earliest);
    earlier = await lastPointsBefore(db, ladder, cuts);
  }

  const gone = new Set(removed.map(keyOf));
  const fresh = rate([...stale.filter((point) => !gone.has(keyOf(point))), ...added], earlier);
  return {
    ladder,
    stale,
    fresh,
    before: lastOfEach([...earlier, ...stale]),
    after: lastOfEach([...earlier, ...fresh]),
  };
}

export function lastOfEach(points: readonly Point[]): Map<string, Point> {
  return new Map(points.map((point) => [point.playerId, point]));
}

/** Places in players' histories, as a relation `place (player_id, at, position)`. */
export function placesOf(places: readonly (readonly [playerId: string, Place])[]): Sql {
  return sql`unnest(
    ${places.map(([playerId]) => playerId)}::text[],
    ${places.map(([, { at }]) => at)}::bigint[],
    ${places.map(([, { position }]) => position)}::bigint[]
  ) as place (player_id, at, position)`;
}

function keyOf({ matchId, playerId }: Entry): string {
  return `${matchId} ${playerId}`;
}

async function pointsFrom(db: Queryable, { game }: Ladder, cuts: Cuts): Promise<Point[]> {
  const rows = await db.query<PointRow>(sql`
    select p.* from ${placesOf([...cuts])}, lateral (
      select * from rating_points
      where player_id = place.player_id and game = ${game} and (at, position) >= (place.at, place.position)
      order by at, position
    ) p`);
  return rows.map(toPoint).sort(byPlace);
}

async function allPointsFrom(
  db: Queryable,
  { leagueId, game }: Ladder,
  { at, position }: Place,
): Promise<Point[]> {
  const rows = await db.query<PointRow>(sql`
    select * from rating_points
    where league_id = ${leagueId} and game = ${game} and (at, position) >= (${at}::bigint, ${position}::bigint)
    order by at, position`);
  return rows.map(toPoint);
}

async function lastPointsBefore(db: Queryable, { game }: Ladder, cuts: Cuts): Promise<Point[]> {
  const rows = await db.query<PointRow>(sql`
    select p.* from ${placesOf([...cuts])}, lateral (
      select * from rating_points
      where player_id = place.player_id and game = ${game} and (at, position) < (place.at, place.position)
      order by at desc, position desc limit 1
    ) p`);
  return rows.map(toPoint);
}
