import { parseFixtureId } from '@throwdown/competition';
import type { Projection } from '@throwdown/consumers';
import { inGroups, insertRows, type Queryable, sql } from '@throwdown/database';
import type { RecordedEvent } from '@throwdown/event-log';
import {
  affectsRatings,
  foldRatedMatch,
  RATING_EVENT_TYPES,
  type RatedMatch,
  type RatingEvent,
} from '@throwdown/rating';

/** The `origin.kind` of a match that a stage started. */
export const FIXTURE = 'FIXTURE';

/** All that a table needs of one match that was played for a fixture. */
export interface FixtureMatch {
  readonly matchId: string;
  readonly stageId: string;
  readonly fixtureId: string;
  /** Of the last event in it, so that a reader can fetch only what has changed. */
  readonly position: number;
  readonly record: RatedMatch;
  readonly voided: boolean;
}

function findFixtureMatches(db: Queryable, matchIds: readonly string[]): Promise<FixtureMatch[]> {
  return db.query<FixtureMatch>(sql`select * from fixture_matches where match_id = any(${matchIds}::text[])`);
}

async function saveFixtureMatches(
  db: Queryable,
  leagueId: string,
  matches: readonly FixtureMatch[],
): Promise<void> {
  if (matches.length === 0) return;
  const rows = matches.map((match) => ({ ...match, leagueId }));
  await db.query(sql`
    ${insertRows('fixture_matches', rows)}
    on conflict (match_id) do update
    set position = excluded.position, record = excluded.record, voided = excluded.voided`);
}

type Placed = Pick<RecordedEvent, 'position' | 'occurredAt'> & RatingEvent;

/** Applies a run of one match's events. A match that was not started for a fixture has no row. */
function foldFixtureMatch(
  before: FixtureMatch | undefined,
  events: readonly Placed[],
): FixtureMatch | undefined {
  const first = events[0];
  const origin = first?.type === 'MatchStarted' ? first.data.origin : null;
  const fixtureId = before?.fixtureId ?? (origin?.kind === FIXTURE ? origin.id : undefined);
  if (!first || fixtureId === undefined) return before;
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

/** Tables read results from here rather than from the stage, which hears of them only later, from a reactor. */
export const fixtureMatches: Projection<RatingEvent> = {
  name: 'fixture-matches',
  version: 1,
  tables: ['fixture_matches'],
  handles: RATING_EVENT_TYPES,

  async apply(tx, all, leagueId) {
    // In a game for two, only the end matters.
    const events = all.filter(affectsRatings);
    if (events.length === 0) return;
    const matchIds = [...new Set(events.map(({ data }) => data.matchId))];
    const known = new Map((await findFixtureMatches(tx, matchIds)).map((row) => [row.matchId, row]));
    const runs = inGroups(matchIds, events, ({ data }) => data.matchId);
    const changed = matchIds.flatMap((id, index) => foldFixtureMatch(known.get(id), runs[index] ?? []) ?? []);
    await saveFixtureMatches(tx, leagueId, changed);
  },
};
