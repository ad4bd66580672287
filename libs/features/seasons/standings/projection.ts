import {
  deadHeatsFor,
  overallStandingsOf,
  qualifiersFor,
  type StageEvent,
  stageEvents,
  wholeStandingOf,
} from '@throwdown/competition';
import type { Projection } from '@throwdown/consumers';
import { sql, type Transaction } from '@throwdown/database';
import type { EventLog, RecordedEvent } from '@throwdown/event-log';
import { affectsRatings, RATING_EVENT_TYPES, type RatingEvent } from '@throwdown/rating';
import { mapPaced } from '@throwdown/threads';
import { LRUCache } from 'lru-cache';
import { storeFixtureMatches } from './fixture-matches';
import { advanceStages, type RankedState } from './ranked-state';
import { type Head, type StoredStanding, storeTables, summaryOf, type Update } from './store';

type Event = RecordedEvent<RatingEvent | StageEvent>;

/** A match that starts counts for nothing yet, and a table has a result from the match before its stage notes it. */
const QUIET: readonly Event['type'][] = ['MatchStarted', 'FixtureStarted', 'FixtureResultNoted'];
const KEPT_WEIGHT = 200_000;

/**
 * The stages of the seasons that were last projected, so that a result need not read its season's history again.
 * They follow from the log alone, so they hold whenever the stored table is at the same position.
 */
const recent = new LRUCache<string, { position: number; stages: ReadonlyMap<string, RankedState> }>({
  maxSize: KEPT_WEIGHT,
  sizeCalculation: ({ stages }) => Math.min(weightOf(stages.values()), KEPT_WEIGHT / 2),
});

/** About how many lines their tables can come to. */
function weightOf(stages: Iterable<RankedState>): number {
  return [...stages].reduce(
    (sum, { table: { stage } }) => sum + stage.entrants.size * (1 + stage.roundCount),
    1,
  );
}

/** The current table of every stage and season. It ranks from its own match rows, so it never reads ahead of itself. */
export const standingsProjection: Projection<RatingEvent | StageEvent> = {
  // The name is from when it stored only the matches. Checkpoints and `throwdown rebuild` know it by that.
  name: 'fixture-matches',
  version: 2,
  tables: ['fixture_matches', 'standing_tables', 'standings', 'standing_details'],
  handles: [...RATING_EVENT_TYPES, ...(Object.keys(stageEvents) as StageEvent['type'][])],

  async apply(tx, all, leagueId, log) {
    // In a game for two, only the end matters.
    const events = all.filter((event) => event.type !== 'RoundClosed' || affectsRatings(event));
    const stageIdsByMatch = await storeFixtureMatches(
      tx,
      leagueId,
      events.filter((event): event is RecordedEvent<RatingEvent> => affectsRatings(event)),
    );
    const changes = new Map<string, number>();
    for (const { type, data, streamId, decisionEnd } of events) {
      const stageId = 'stageId' in data ? data.stageId : stageIdsByMatch.get(streamId);
      if (stageId !== undefined && !QUIET.includes(type)) changes.set(stageId, decisionEnd);
    }
    if (changes.size === 0) return;

    const batch = events.filter((event): event is RecordedEvent<StageEvent> => 'stageId' in event.data);
    const heads = await findHeads(tx, [...changes.keys()], events);
    for (const seasonId of new Set(heads.map((head) => head.seasonId))) {
      const own = heads.filter((head) => head.seasonId === seasonId);
      await storeTables(tx, leagueId, await rankSeason(log, tx, seasonId, own, changes, batch));
    }
  },
};

/** Those of all tables of these stages' seasons, with the stages that these events create, oldest first. */
async function findHeads(
  tx: Transaction,
  stageIds: readonly string[],
  events: readonly Event[],
): Promise<Head[]> {
  const created = events.flatMap(({ type, data, position }) =>
    type === 'StageCreated' ? { id: data.stageId, seasonId: data.seasonId, created: position, position } : [],
  );
  const stored = await tx.query<Head>(sql`
    select id, season_id, created, position from standing_tables
    where season_id = any(${created.map(({ seasonId }) => seasonId)}::text[]
      || array(select season_id from standing_tables where id = any(${stageIds}::text[])))
    order by created`);
  return [...stored, ...created];
}

/** `changes` has the position that each changed stage has come to. */
async function rankSeason(
  log: EventLog,
  tx: Transaction,
  seasonId: string,
  heads: readonly Head[],
  changes: ReadonlyMap<string, number>,
  batch: readonly RecordedEvent<StageEvent>[],
): Promise<Update> {
  const kept = recent.get(seasonId);
  const holds = kept && kept.position === heads.find(({ id }) => id === seasonId)?.position;
  const known = holds ? kept.stages : new Map<string, RankedState>();
  const stageHeads = heads
    .filter(({ id }) => id !== seasonId)
    .map((head) => ({ ...head, position: changes.get(head.id) ?? head.position }));
  const behind = stageHeads.filter(({ id, position }) => known.get(id)?.position !== position);
  const advanced = await advanceStages(log, tx, behind, known, batch);

  const ranked = stageHeads.flatMap((head) => {
    const stage = (advanced.has(head.id) ? advanced : known).get(head.id);
    return stage ? { head, stage } : [];
  });
  const position = Math.max(...stageHeads.map((head) => head.position));
  recent.set(seasonId, { position, stages: new Map(ranked.map(({ head, stage }) => [head.id, stage])) });

  const tables = ranked.map(({ stage }) => stage.table);
  const overall = overallStandingsOf(tables);
  await tx.giveWay();
  const changedAt = Math.max(0, ...ranked.map(({ stage }) => stage.changedAt));
  const summary = summaryOf(seasonId, tables, overall.length, changedAt, overall);
  const rows = new Map<string, readonly StoredStanding[]>([
    [seasonId, overall.map((standing) => ({ standing }))],
  ]);
  for (const [id, stage] of advanced) {
    await tx.giveWay();
    // A stage that has been deleted has no rows.
    rows.set(
      id,
      stage
        ? await mapPaced(stage.table.rows, (row, place) => wholeStandingOf(stage.table, row, place), tx)
        : [],
    );
  }
  await tx.giveWay();
  return {
    heads: [
      { id: seasonId, seasonId, created: 0, position, summary },
      ...ranked.map(({ head, stage: { state, table, changedAt } }) => {
        const qualifierIds = state.status === 'RUNNING' ? qualifiersFor(state, tables) : null;
        return {
          ...head,
          summary: {
            ...summaryOf(head.id, tables, table.rows.length, changedAt),
            qualifierIds,
            deadHeats: deadHeatsFor(state, tables),
          },
        };
      }),
    ],
    rows,
    deletedIds: [...advanced.keys()].filter((id) => !advanced.get(id)),
  };
}
