import {
  lastChangeOf,
  type Played,
  withResults,
  type Stage,
  type StageEvent,
  stages,
  type StageTable,
  tableOf,
} from '@throwdown/competition';
import { inGroups, inSlices, sql, type Transaction } from '@throwdown/database';
import type { EventLog, RecordedEvent } from '@throwdown/event-log';
import { findPlayed } from './fixture-matches';

const EVENTS_PER_STRETCH = 500;

/** A stage's table, with all that it takes to bring it up to date from later events alone. */
export interface RankedState {
  readonly state: Stage;
  readonly version: number;
  readonly matches: ReadonlyMap<string, Played>;
  readonly position: number;
  readonly table: StageTable;
  readonly changedAt: number;
}

/** Brings stages from what is known of them up to a position each. One that has been deleted is null. The stage events of the batch in hand are not read again. */
export async function advanceStages(
  log: EventLog,
  db: Transaction,
  targets: readonly { readonly id: string; readonly position: number }[],
  known: ReadonlyMap<string, RankedState>,
  batch: readonly RecordedEvent<StageEvent>[],
): Promise<Map<string, RankedState | null>> {
  const ids = targets.map(({ id }) => id);
  const given = inGroups(ids, batch, ({ streamId }) => streamId);
  // The log's own snapshots are of its head, which may be ahead of the projection.
  const upTo = targets.map(({ position }, index) =>
    Math.min(position, (given[index]?.[0]?.position ?? Infinity) - 1),
  );
  const earlier = await log.select<RecordedEvent<StageEvent>>(
    sql`
      unnest(${ids}::text[], ${ids.map((id) => known.get(id)?.version ?? 0)}::int[], ${upTo}::bigint[])
        as wanted (id, known, up_to),
      lateral (
        select * from events
        where stream_id = wanted.id and stream_type = ${stages.type} and version > wanted.known and position <= wanted.up_to
        order by version
      ) e`,
    { db },
  );
  const positions = new Map(targets.map(({ id, position }) => [id, position]));
  const later = batch.filter(({ streamId, position }) => position <= (positions.get(streamId) ?? 0));
  const streams = inGroups(ids, [...earlier, ...later], ({ streamId }) => streamId);
  const played = await findPlayed(db, ids, (id) => known.get(id)?.position ?? 0);

  const advanced = new Map<string, RankedState | null>();
  for (const [index, { id, position }] of targets.entries()) {
    const [old, stream = []] = [known.get(id), streams[index]];
    let state = old?.state ?? null;
    for (const events of inSlices(stream, EVENTS_PER_STRETCH)) {
      state = events.reduce((stage, event) => stages.evolve(stage, event, event.occurredAt), state);
      await db.giveWay();
    }
    advanced.set(id, null);
    if (!state) continue;
    const matches = new Map(old?.matches);
    for (const match of played[index] ?? []) matches.set(match.matchId, match);
    const results = withResults(state, matches.values());
    await db.giveWay();
    const table = tableOf(results, old?.table);
    // Each row has its rank after every round, and those are worked out when they are first asked for.
    for (let round = 1; round <= table.latestRound; round++) {
      await db.giveWay();
      table.ranksAfter(round);
    }
    const version = (old?.version ?? 0) + stream.length;
    advanced.set(id, { state, version, matches, position, table, changedAt: lastChangeOf(results) });
    await db.giveWay();
  }
  return advanced;
}
