import type { Database, Queryable } from '@throwdown/database';
import type { EventLog, RecordedEvent } from '@throwdown/event-log';

export const BATCH_SIZE = 5000;
/** On PGlite every league waits while a batch is read or applied. */
const EMBEDDED_BATCH_SIZE = 250;

/** Where a league's consumers get their next whole decisions. An empty answer means that there are no more. */
export type Source = (after: number, db: Queryable) => Promise<readonly RecordedEvent[]>;

/** Reads the log up to a position, and keeps the latest stretches for the other consumers. */
export function fromLog(
  { log, db: { channel } }: { readonly log: EventLog; readonly db: Database },
  leagueId: string,
  upTo: number,
  onRead?: (count: number) => void,
): Source {
  const size = channel ? BATCH_SIZE : EMBEDDED_BATCH_SIZE;
  const stretches = new Map<number, RecordedEvent[]>();
  let kept = 0;
  return async (after, db) => {
    if (after >= upTo) return [];
    const known = stretches.get(after);
    if (known) return known;
    for (const [start, { length }] of stretches) {
      if (kept < BATCH_SIZE) break;
      stretches.delete(start);
      kept -= length;
    }
    const events = await log.read(leagueId, after, Math.min(size, upTo - after), db);
    onRead?.(events.length);
    stretches.set(after, events);
    kept += events.length;
    return events;
  };
}

/** Serves what was delivered. A duplicate is a position already passed, and a gap is filled from `fallback`. */
export function fromDelivery(
  log: EventLog,
  delivered: ReadonlyMap<number, RecordedEvent>,
  fallback: Source,
): Source {
  return async (after, db) => {
    const run: RecordedEvent[] = [];
    for (let next = delivered.get(after + 1); next; next = delivered.get(next.position + 1)) run.push(next);
    run.length = run.findLastIndex((event) => event.position === event.decisionEnd) + 1;
    return run.length > 0 ? run.map((event) => log.versions.decode(event)) : fallback(after, db);
  };
}
