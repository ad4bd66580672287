import { type Sheet, sheetOf, type Stage } from '@throwdown/competition';
import { inGroups, sql } from '@throwdown/database';
import type { Platform } from '@throwdown/runtime';
import { LRUCache } from 'lru-cache';
import type { FixtureMatch } from './fixture-matches';

const CACHED_FIXTURES = 200_000;

interface Entry {
  readonly stage: Stage;
  readonly matches: ReadonlyMap<string, FixtureMatch>;
  /** Every match that had changed by this position is in `matches`. */
  readonly position: number;
  readonly sheet: Sheet;
}

const caches = new WeakMap<Platform, LRUCache<string, Entry>>();

function cacheOf(platform: Platform): LRUCache<string, Entry> {
  const cache =
    caches.get(platform) ??
    new LRUCache<string, Entry>({
      maxSize: CACHED_FIXTURES,
      sizeCalculation: ({ sheet: { stage } }) => 1 + stage.fixtures.size + stage.entrants.size,
    });
  caches.set(platform, cache);
  return cache;
}

/** Reads, in one statement, only the matches that have changed. A stage that has not changed keeps its sheet. */
export async function loadSheets(platform: Platform, stages: readonly Stage[]): Promise<Sheet[]> {
  if (stages.length === 0) return [];
  const cache = cacheOf(platform);
  const ids = stages.map(({ id }) => id);
  const known = ids.map((id) => cache.get(id));
  const rows = await platform.db.query<FixtureMatch>(sql`
    select changed.*
    from unnest(${ids}::text[], ${known.map((entry) => entry?.position ?? 0)}::bigint[]) as known (id, position),
    lateral (select * from fixture_matches where stage_id = known.id and position > known.position) changed`);
  const changes = inGroups(ids, rows, ({ stageId }) => stageId);

  return stages.map((stage, index) => {
    const entry = refresh(known[index], stage, changes[index] ?? []);
    cache.set(stage.id, entry);
    return entry.sheet;
  });
}

function refresh(entry: Entry | undefined, stage: Stage, changed: readonly FixtureMatch[]): Entry {
  if (entry?.stage === stage && changed.length === 0) return entry;
  const matches = new Map(entry?.matches);
  for (const match of changed) matches.set(match.matchId, match);
  const position = changed.reduce((last, match) => Math.max(last, match.position), entry?.position ?? 0);
  return { stage, matches, position, sheet: sheetOf(stage, matches.values()) };
}
