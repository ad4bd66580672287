import type { DomainEvent } from '@throwdown/kernel';

/** Why an event was written. */
export interface Cause {
  /** The name of the command that decided it, such as `SubmitThrow`. */
  readonly command: string;
  /** Shared by all that one request led to, through any reactors. It is public, so it says nothing of who asked. */
  readonly requestId: string;
}

/** Where and when an event was recorded. Times are milliseconds since 1970. */
export interface Envelope {
  readonly leagueId: string;
  /** Gapless within the league, from 1. */
  readonly position: number;
  /** The position of the last event of the same decision. Consumers never stop before it, so no round is half shown. */
  readonly decisionEnd: number;
  /** What the event is about, such as `match`, and its id. */
  readonly streamType: string;
  readonly streamId: string;
  /** Gapless within the stream, from 1. */
  readonly version: number;
  /** The version of the event's definition that `data` has. */
  readonly schemaVersion: number;
  /** Its `Cause`. Null in events from release 0.1.0. */
  readonly command: string | null;
  readonly requestId: string | null;
  /** History that was brought in from a record. It sets no reactor off. */
  readonly imported: boolean;
  readonly occurredAt: number;
  readonly recordedAt: number;
}

/** An event as everyone may see it, which is without its secret. */
export type RecordedEvent<Event extends DomainEvent = DomainEvent> = Event extends unknown
  ? Envelope & Pick<Event, 'type' | 'data'>
  : never;
