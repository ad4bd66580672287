import { type Queryable, sql } from '@throwdown/database';
import type { DomainEvent } from '@throwdown/kernel';
import { LRUCache } from 'lru-cache';
import type { EventVersions } from './event-versions';
import { type Snapshot, type StreamKind, topics } from './stream';

// A state weighs about as much as the events it was folded from.
const CACHED_EVENTS = { server: 500_000, embedded: 100_000 };

interface Row extends DomainEvent {
  leagueId: string;
  streamId: string;
  version: number;
  schemaVersion: number;
  at: number;
}

/** Committed states of recently used streams. This is the only reader of the private column. */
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

  /** Brings streams up to date in one statement, reading only the events that the cache lacks. */
  async load<State, Event extends DomainEvent>(
    db: Queryable,
    kind: StreamKind<State, Event>,
    ids: readonly string[],
  ): Promise<(Snapshot<State> | null)[]> {
    const found = new Map(ids.map((id) => [id, this.peek<State>(topics.stream(kind.type, id))]));
    const rows = await db.query<Row>(sql`
      select e.* from unnest(${[...found.keys()]}::text[], ${[...found.values()].map((each) => each?.version ?? 0)}::int[]) as known (id, version),
      lateral (
        select league_id, stream_id, version, type, schema_version, data, secret,
          round(date_part('epoch', occurred_at) * 1000) as at
        from events where stream_id = known.id and stream_type = ${kind.type} and version > known.version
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
    for (const [id, snapshot] of found) if (snapshot) this.keep(topics.stream(kind.type, id), snapshot);
    return ids.map((id) => found.get(id) ?? null);
  }
}
