import { type Queryable, sql } from '@throwdown/database';
import { topics } from './stream';

// Past this many, forgetting all and reading each stream's tail again is cheaper than keeping track.
const MOST = 20_000;

/** Which of a league's cached streams are known to be current, so that deciding on them needs no read. */
export class Freshness {
  private readonly current = new Set<string>();
  private head = 0;

  constructor(private readonly leagueId: string) {}

  has(key: string): boolean {
    return this.current.has(key);
  }

  add(key: string): void {
    this.current.add(key);
  }

  /** Under the league's lock: the streams that other processes have written to, and only those, must catch up. */
  async advanceTo(tx: Queryable, head: number): Promise<void> {
    if (head - this.head > MOST || this.current.size > MOST) this.current.clear();
    if (head > this.head && this.current.size > 0) {
      const changed = await tx.query<{ streamType: string; streamId: string }>(sql`
        select distinct stream_type, stream_id from events
        where league_id = ${this.leagueId} and position > ${this.head}`);
      for (const { streamType, streamId } of changed)
        this.current.delete(topics.stream(streamType, streamId));
    }
    this.head = head;
  }

  /** This process wrote these streams, up to this head. */
  committed(keys: Iterable<string>, head: number): void {
    for (const key of keys) this.current.add(key);
    this.head = head;
  }

  forget(): void {
    this.current.clear();
  }
}
