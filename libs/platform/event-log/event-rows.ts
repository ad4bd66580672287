import { type Sql, sql } from '@throwdown/database';
import type { DomainEvent } from '@throwdown/kernel';
import type { Cause, RecordedEvent } from './recorded-event';

export interface DraftEvent extends DomainEvent {
  readonly occurredAt: number;
  readonly imported: boolean;
  readonly streamType: string;
  readonly streamId: string;
  readonly version: number;
}

/** What the events of one unit of work have in common. */
interface Decision {
  readonly end: number;
  readonly now: number;
  readonly cause: Record<keyof Cause, string | null> | undefined;
}

/** An event as `appendRows` takes it. Every throw passes here, so it is spelled out, not spread and renamed. */
export function toRow(
  event: DraftEvent,
  position: number,
  schemaVersion: number,
  decision: Decision,
): object {
  return {
    position,
    decision_end: decision.end,
    stream_type: event.streamType,
    stream_id: event.streamId,
    version: event.version,
    type: event.type,
    shape: schemaVersion,
    data: event.data,
    secret: event.secret,
    imported: event.imported,
    occurred: event.occurredAt,
    recorded: decision.now,
    command: decision.cause?.command,
    request: decision.cause?.requestId,
  };
}

/** Likewise for an event that was first recorded on another site. */
export function adoptedRow(event: RecordedEvent): object {
  return toRow(event, event.position, event.schemaVersion, {
    end: event.decisionEnd,
    now: event.recordedAt,
    cause: event,
  });
}

export function moveHead(leagueId: string, head: number): Sql {
  return sql`
    insert into league_heads values (${leagueId}, ${head}, date_trunc('minute', statement_timestamp()))
    on conflict (league_id) do update set position = excluded.position, moved_at = excluded.moved_at`;
}

/** Inserts events and moves their league's head. */
export function appendRows(leagueId: string, head: number, rows: readonly object[]): Sql {
  return sql`with head as (${moveHead(leagueId, head)}) ${insertEvents(leagueId, rows)}`;
}

export function insertEvents(leagueId: string, rows: readonly object[]): Sql {
  return sql`
    insert into events (
      league_id, position, decision_end, stream_type, stream_id, version, type, data, secret, imported,
      occurred_at, recorded_at, schema_version, command, request_id
    )
    select ${leagueId}, position, decision_end, stream_type, stream_id, version, type, data, secret, imported,
      to_timestamp(occurred / 1000::float8), to_timestamp(recorded / 1000::float8), shape, command, request
    from json_to_recordset(${JSON.stringify(rows)}::text::json) as e (
      position bigint, decision_end bigint, stream_type text, stream_id text, version int, type text,
      data json, secret json, imported boolean, occurred bigint, recorded bigint, shape int, command text, request text
    )`;
}
