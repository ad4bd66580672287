import type { Queryable } from '@throwdown/database';
import type { EventLog, RecordedEvent } from '@throwdown/event-log';

export const BATCH_SIZE = 5000;

/** Where a league's consumers get their next whole decisions. An empty answer means that there are no more. */
export type Source = (after: number, db: Queryable) => Promise<readonly RecordedEvent[]>;

/** Reads the log up to a position, each stretch once however many consumers ask for it in turn. */
export function fromLog(
  log: EventLog,
  leagueId: string,
  upTo: number,
  onRead?: (count: number) => void,
): Source {
  let last: { after: number; events: RecordedEvent[] } | undefined;
  return async (after, db) => {
    if (after >= upTo) return [];
    if (last?.after !== after) {
      last = { after, events: await log.read(leagueId, after, Math.min(BATCH_SIZE, upTo - after), db) };
      onRead?.(last.events.length);
    }
    return last.events;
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
