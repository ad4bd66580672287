import { type Queryable, sql } from '@throwdown/database';
import type { DomainEvent } from '@throwdown/kernel';
import { LRUCache } from 'lru-cache';
import type { EventVersions } from './event-versions';
import { type Snapshot, type StreamKind, topics } from './stream';

// A state weighs about as much as the events it was folded from.
const CACHED_EVENTS = { server: 500_000, embedded: 100_000 };

/** The most events of one stream that a statement reads: on PGlite, every league waits for it. */
const PER_STREAM = 1000;

interface Row extends DomainEvent {
  leagueId: string;
  streamId: string;
  version: number;
  schemaVersion: number;
  at: number;
  /** Whether it is the last that the statement could give of its stream. */
  cut: boolean;
}

/** Committed states of recently used streams. Decisions get the private column only from here. */
export class Snapshots {
  private readonly cache: LRUCache<string, Snapshot<unknown>>;

  constructor(
    private readonly versions: EventVersions,
    host: keyof typeof CACHED_EVENTS,
  ) {
    const maxSize = CACHED_EVENTS[host];
    this.cache = new LRUCache({
      maxSize,
      sizeCalculation: ({ version }) => Math.min(version + 10, maxSize / 4),
    });
  }

  /** May be behind the log. */
  peek<State>(key: string): Snapshot<State> | undefined {
    return this.cache.get(key) as Snapshot<State> | undefined;
  }

  keep(key: string, snapshot: Snapshot<unknown>): void {
    if (snapshot.version > (this.cache.peek(key)?.version ?? 0)) this.cache.set(key, snapshot);
  }

  /** Brings streams up to date, reading only the events that the cache lacks. Only a long one takes several statements. */
  async load<State, Event extends DomainEvent>(
    db: Queryable,
    kind: StreamKind<State, Event>,
    ids: readonly string[],
  ): Promise<(Snapshot<State> | null)[]> {
    const found = new Map(ids.map((id) => [id, this.peek<State>(topics.stream(kind.type, id))]));
    for (let behind = [...found.keys()]; behind.length > 0;) {
      const rows = await db.query<Row>(sql`
        select e.* from unnest(${behind}::text[], ${behind.map((id) => found.get(id)?.version ?? 0)}::int[]) as known (id, version),
        lateral (
          select league_id, stream_id, version, type, schema_version, data, secret,
            round(date_part('epoch', occurred_at) * 1000) as at, version = known.version + ${PER_STREAM} as cut
          from events where stream_id = known.id and stream_type = ${kind.type}
            and version > known.version and version <= known.version + ${PER_STREAM}
          order by version
        ) e`);
      for (const row of rows) {
        const { leagueId, streamId, version, at, type, data, secret } = this.versions.decode(row);
        const event = (secret === null ? { type, data } : { type, data, secret }) as Event;
        const before = found.get(streamId);
        found.set(streamId, {
          leagueId,
          version,
          state: kind.evolve(before ? before.state : kind.initial, event, at),
        });
      }
      // A stream is left only by a statement that saw its end, so no state is of half a decision.
      behind = rows.flatMap(({ cut, streamId }) => (cut ? streamId : []));
    }
    for (const [id, snapshot] of found) if (snapshot) this.keep(topics.stream(kind.type, id), snapshot);
    return ids.map((id) => found.get(id) ?? null);
  }
}
