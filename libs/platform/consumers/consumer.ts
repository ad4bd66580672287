import type { Transaction } from '@throwdown/database';
import type { EventLog, RecordedEvent } from '@throwdown/event-log';
import type { DomainEvent } from '@throwdown/kernel';
import type { Pause } from './pausable';

/** Turns a league's events into read tables. It is given whole decisions, in order, in batches. */
export interface Projection<Event extends DomainEvent = DomainEvent> {
  readonly name: string;
  /** Raise it when the same events should give other rows: each league is then rebuilt. */
  readonly version: number;
  /** Each has a `league_id` column, by which a rebuild empties it. */
  readonly tables: readonly string[];
  readonly handles: readonly Event['type'][];
  /**
   * `log` is for looking back. Read it through `tx`, and never past these events, or a rebuild would give other rows.
   * `pause` lets other leagues have PGlite's one connection, and may commit. Call it only while all that this call has
   * written is hidden from readers and harmless if the rest never follows.
   */
  apply(
    tx: Transaction,
    events: readonly RecordedEvent<Event>[],
    leagueId: string,
    log: EventLog,
    pause: Pause,
  ): Promise<void>;
  /** The topics to signal once the rows of these events are committed. It is called after `apply`, and not by a rebuild. */
  wakes?(tx: Transaction, events: readonly RecordedEvent<Event>[], log: EventLog): Promise<string[]>;
}

/** Answers events with commands, after the projections have seen them. It may see one twice, so it must be idempotent. */
export interface Reactor<Context, Event extends DomainEvent = DomainEvent> {
  readonly name: string;
  readonly handles: readonly Event['type'][];
  react(context: Context, events: readonly RecordedEvent<Event>[], leagueId: string): Promise<void>;
}
