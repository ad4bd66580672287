import { parseFixtureId, type Played } from '@throwdown/competition';
import { findEach, inGroups, insertRows, type Queryable, sql, type Transaction } from '@throwdown/database';
import type { RecordedEvent } from '@throwdown/event-log';
import { foldRatedMatch, type RatingEvent } from '@throwdown/rating';
import { fixtureIdOf } from '../stage/origin';

/** All that a table needs of one match that was played for a fixture. */
interface FixtureMatch extends Played {
  readonly stageId: string;
  readonly fixtureId: string;
  /** Of the last event in it, so that a reader can fetch only what has changed. */
  readonly position: number;
}

type Placed = Pick<RecordedEvent, 'position' | 'occurredAt'> & RatingEvent;

/** Applies a run of one match's events. A match that was not started for a fixture has no row. */
function foldFixtureMatch(
  before: FixtureMatch | null | undefined,
  events: readonly Placed[],
): FixtureMatch | undefined {
  const first = events[0];
  const fixtureId = before?.fixtureId ?? (first?.type === 'MatchStarted' ? fixtureIdOf(first.data) : null);
  if (!first || fixtureId === null) return undefined;
  return {
    matchId: first.data.matchId,
    stageId: parseFixtureId(fixtureId).stageId,
    fixtureId,
    position: (events.at(-1) ?? first).position,
    record: foldRatedMatch(
      before?.record,
      events.map((event) => ({ event, at: event.occurredAt, position: event.position })),
    ),
    voided: (before?.voided ?? false) || events.some(({ type }) => type === 'MatchVoided'),
  };
}

/** Tables read results from here rather than from the stage, which hears of them only later. Gives each match's stage. */
export async function storeFixtureMatches(
  tx: Transaction,
  leagueId: string,
  all: readonly Placed[],
): Promise<Map<string, string>> {
  // An import may bring thousands of matches, and none of them is a fixture's.
  const friendly = new Set(
    all.flatMap(({ type, data }) => (type === 'MatchStarted' && !data.origin ? data.matchId : [])),
  );
  const events = all.filter(({ data }) => !friendly.has(data.matchId));
  if (events.length === 0) return new Map();
  const matchIds = [...new Set(events.map(({ data }) => data.matchId))];
  const before = await findEach<FixtureMatch>(tx, sql`select * from fixture_matches`, 'matchId', matchIds);
  const changed = inGroups(matchIds, events, ({ data }) => data.matchId).flatMap(
    (run, index) => foldFixtureMatch(before[index], run) ?? [],
  );
  if (changed.length > 0) {
    const rows = changed.map((match) => ({ ...match, leagueId }));
    await tx.send(sql`
      ${insertRows('fixture_matches', rows)} on conflict (match_id) do update
      set position = excluded.position, record = excluded.record, voided = excluded.voided`);
  }
  return new Map(changed.map(({ matchId, stageId }) => [matchId, stageId]));
}

/** The matches of each stage that have changed after a position. */
export async function findPlayed(
  db: Queryable,
  stageIds: readonly string[],
  after: (stageId: string) => number = () => 0,
): Promise<Played[][]> {
  const rows = await db.query<FixtureMatch>(sql`
    select changed.* from unnest(${stageIds}::text[], ${stageIds.map(after)}::bigint[]) as known (id, position),
    lateral (select * from fixture_matches where stage_id = known.id and position > known.position) changed`);
  return inGroups(stageIds, rows, ({ stageId }) => stageId);
}
