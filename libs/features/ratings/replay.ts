import { inGroups, type Queryable, type Sql, sql } from '@throwdown/database';
import type { RatingSystem } from '@throwdown/kernel';
import { byPlace, type Entry, type Place, type Point, rate } from '@throwdown/rating';
import { FIGURES, type Ladder, type PointRow, ratingPoints, toPoint } from './rows';

/** About how many stored points are in memory at once. */
const SLICE = 250;
const NEW_SLICE = 1000;

export interface EntryChanges {
  readonly system: RatingSystem;
  readonly removed: Entry[];
  readonly added: Entry[];
}

/** Is given, slice by slice, the stored points whose figures or past change. It is also called between slices that have none. */
export type Revise = (ladder: Ladder, points: readonly Point[]) => Promise<void>;

export interface Replay {
  readonly ladder: Ladder;
  readonly removed: readonly Entry[];
  readonly added: readonly Point[];
  /** The last point of each player for whom it changes, as it was and as it will be. Absent if they have none. */
  readonly before: ReadonlyMap<string, Point>;
  readonly after: ReadonlyMap<string, Point>;
}

/** A stretch of history: its stored points in order, and the entries that are new in it. */
interface Slice {
  readonly stored: readonly Point[];
  readonly added: readonly Entry[];
  readonly isLast: boolean;
}

type Cut = readonly [playerId: string, Place];

/**
 * Works histories out again from the earliest change, keeping only each player's latest point. For a match that has
 * just ended, nothing follows it, so the cost does not depend on how much came before.
 */
export async function replay(
  db: Queryable,
  ladder: Ladder,
  changes: EntryChanges,
  revise?: Revise,
): Promise<Replay> {
  const { system, removed } = changes;
  const gone = new Set(removed.map(keyOf));
  const firstLost = new Map(firstOfEach(removed));
  const [seen, before, after] = [new Set<string>(), new Map<string, Point>(), new Map<string, Point>()];
  const added: Point[] = [];
  // A Glicko-2 change spreads to later opponents, and to theirs.
  for await (const slice of (system === 'ANTES' ? byPlayer : byTime)(db, ladder, changes)) {
    const cuts = firstOfEach([...slice.stored, ...slice.added]);
    const newcomers = cuts.filter(([playerId]) => !seen.has(playerId));
    for (const [playerId] of newcomers) seen.add(playerId);
    for (const point of await lastPointsBefore(db, ladder, newcomers))
      for (const latest of [before, after]) latest.set(point.playerId, point);

    const kept = new Map(slice.stored.map((point) => [keyOf(point), point]));
    for (const key of kept.keys()) if (gone.has(key)) kept.delete(key);
    const earlier = cuts.flatMap(([playerId]) => after.get(playerId) ?? []);
    const revised: Point[] = [];
    for (const point of rate([...kept.values(), ...slice.added], earlier)) {
      const old = kept.get(keyOf(point));
      const holds = old && FIGURES.every((name) => sameFigure(old[name], point[name]));
      // A result that moves to another day leaves later figures as they were, but not streaks: see bests.ts.
      const followsGap = byPlace(point, firstLost.get(point.playerId) ?? point) > 0;
      if (!holds || followsGap) (old ? revised : added).push(point);
      after.set(point.playerId, holds ? old : point);
    }
    for (const point of slice.stored) before.set(point.playerId, point);
    if (revised.length > 0 || !slice.isLast) await revise?.(ladder, revised);
  }
  for (const [playerId, point] of before) {
    if (after.get(playerId) === point) for (const latest of [before, after]) latest.delete(playerId);
  }
  return { ladder, removed, added, before, after };
}

/** Places in players' histories, as a relation `place (player_id, at, position)`. */
export function placesOf(places: readonly Cut[]): Sql {
  return sql`unnest(
    ${places.map(([playerId]) => playerId)}::text[],
    ${places.map(([, { at }]) => at)}::bigint[],
    ${places.map(([, { position }]) => position)}::bigint[]
  ) as place (player_id, at, position)`;
}

function keyOf({ matchId, playerId }: Entry): string {
  return `${matchId} ${playerId}`;
}

function sameFigure(a: Point['exact'] | number, b: Point['exact'] | number): boolean {
  if (a === null || b === null || typeof a === 'number' || typeof b === 'number') return a === b;
  return a.numerator === b.numerator && a.denominator === b.denominator;
}

function firstOfEach(entries: readonly Entry[]): Cut[] {
  const latestFirst = entries.toSorted((a, b) => byPlace(b, a));
  return [...new Map(latestFirst.map((entry) => [entry.playerId, entry]))];
}

function between<Each extends Place>(all: readonly Each[], from: Place, until: Place | undefined): Each[] {
  return all.filter((each) => byPlace(each, from) >= 0 && (!until || byPlace(each, until) < 0));
}

/** Everyone's points from the earliest change. The two of a match are at one place, so they stay together. */
async function* byTime(db: Queryable, ladder: Ladder, changes: EntryChanges): AsyncGenerator<Slice> {
  let from: Place | undefined = [...changes.removed, ...changes.added].sort(byPlace)[0];
  const waiting = changes.added.toSorted(byPlace);
  let next = 0;
  while (from) {
    const rows: PointRow[] = await db.query<PointRow>(sql`
      select * from ${ratingPoints} p
      where league_id = ${ladder.leagueId} and game = ${ladder.game}
        and (at, position) >= (${from.at}::bigint, ${from.position}::bigint)
      order by at, position limit ${SLICE + 1}`);
    // Many new entries are cut into slices too.
    const [until]: (Place | undefined)[] = [rows[SLICE] ?? [], waiting[next + NEW_SLICE] ?? []]
      .flat()
      .sort(byPlace);
    const stored = between(rows, from, until).map(toPoint);
    const added = between(waiting.slice(next, next + NEW_SLICE), from, until);
    yield { stored, added, isLast: !until };
    next += added.length;
    from = until;
  }
}

/** The points of those whose entries change, each from their own first change. */
async function* byPlayer(db: Queryable, { game }: Ladder, changes: EntryChanges): AsyncGenerator<Slice> {
  const waiting = firstOfEach([...changes.removed, ...changes.added]);
  const ofEach = <Each extends { playerId: string }>(cuts: readonly Cut[], all: readonly Each[]): Each[][] =>
    inGroups(
      cuts.map(([playerId]) => playerId),
      all,
      ({ playerId }) => playerId,
    );
  while (waiting.length > 0) {
    const cuts = waiting.splice(0, SLICE);
    const each = Math.ceil(SLICE / cuts.length);
    const rows = await db.query<PointRow>(sql`
      select p.* from ${placesOf(cuts)}, lateral (
        select * from ${ratingPoints} p
        where player_id = place.player_id and game = ${game} and (at, position) >= (place.at, place.position)
        order by at, position limit ${each + 1}
      ) p`);
    const [histories, news] = [ofEach(cuts, rows), ofEach(cuts, changes.added)];
    const [stored, added]: [Point[], Entry[]] = [[], []];
    cuts.forEach(([playerId, from], index) => {
      const history = histories[index] ?? [];
      const until = history[each];
      stored.push(...history.slice(0, each).map(toPoint));
      added.push(...between(news[index] ?? [], from, until));
      if (until) waiting.push([playerId, until]);
    });
    yield { stored, added, isLast: waiting.length === 0 };
  }
}

async function lastPointsBefore(db: Queryable, { game }: Ladder, cuts: readonly Cut[]): Promise<Point[]> {
  if (cuts.length === 0) return [];
  const rows = await db.query<PointRow>(sql`
    select p.* from ${placesOf(cuts)}, lateral (
      select * from ${ratingPoints} p
      where player_id = place.player_id and game = ${game} and (at, position) < (place.at, place.position)
      order by at desc, position desc limit 1
    ) p`);
  return rows.map(toPoint);
}
