import type { RecordedEvent } from './recorded-event';
import { z } from 'zod';

const count = z.int().positive();

/** An event as it stands on the topic: a CloudEvent in structured JSON. */
export const cloudEventSchema = z.object({
  specversion: z.literal('1.0'),
  id: z.string().describe('The epoch and position. It is the same on every resend.'),
  source: z
    .string()
    .regex(/^\/leagues\/[^/]+$/)
    .describe('/leagues/<league id>. The league id is also the Kafka key.'),
  type: z
    .string()
    .regex(/^throwdown(\.[a-z][a-z\d]*)+\.v\d+$/)
    .describe('What happened. A type keeps its name, and every field of its `data`, in later releases.'),
  subject: z
    .string()
    .regex(/^[^/]+\/.+$/)
    .describe('The stream that it belongs to, such as match/<match id>.'),
  time: z.iso.datetime().describe('When it occurred. For an imported game, when that was played.'),
  datacontenttype: z.literal('application/json'),
  epoch: z.string().describe('Names this history of the log. A restore starts a new one.'),
  position: count.describe('Its place in the league: gapless, from 1.'),
  decisionend: count.describe('The position of the last event of the same decision.'),
  streamversion: count.describe('Its place in the stream: gapless, from 1.'),
  recordedtime: z.iso.datetime().describe('When it was added to the log.'),
  imported: z.boolean().describe('Whether it came from a game record.'),
  dataversion: count
    .optional()
    .describe('Rises when fields are added to `data`. It is left out while it is 1.'),
  command: z.string().optional().describe('The command that decided it. For tracing: its name may change.'),
  correlationid: z.string().optional().describe('The request that led to it, directly or through reactors.'),
  data: z.unknown(),
});

export type CloudEvent = z.infer<typeof cloudEventSchema>;

/**
 * `ThrowSealed` is `throwdown.throw.sealed.v1`. Subscribers filter by this name, so every version of a definition is
 * published under it, and says in `dataversion` which it is.
 */
export function cloudEventType(type: string): string {
  return `throwdown${type.replace(/[A-Z]/g, (capital) => `.${capital.toLowerCase()}`)}.v1`;
}

export function toCloudEvent(event: RecordedEvent, epoch: string): CloudEvent {
  return {
    specversion: '1.0',
    id: `${epoch}-${event.position}`,
    source: `/leagues/${event.leagueId}`,
    type: cloudEventType(event.type),
    subject: `${event.streamType}/${event.streamId}`,
    time: new Date(event.occurredAt).toISOString(),
    datacontenttype: 'application/json',
    epoch,
    position: event.position,
    decisionend: event.decisionEnd,
    streamversion: event.version,
    recordedtime: new Date(event.recordedAt).toISOString(),
    imported: event.imported,
    dataversion: event.schemaVersion > 1 ? event.schemaVersion : undefined,
    command: event.command ?? undefined,
    correlationid: event.requestId ?? undefined,
    data: event.data,
  };
}

/** The event as it was sent, which may have been by another release: decode it before reading its `data`. */
export function fromCloudEvent(event: CloudEvent): RecordedEvent {
  const versionAt = event.type.lastIndexOf('.v');
  const slashAt = event.subject.indexOf('/');
  return {
    leagueId: event.source.slice('/leagues/'.length),
    position: event.position,
    decisionEnd: event.decisionend,
    streamType: event.subject.slice(0, slashAt),
    streamId: event.subject.slice(slashAt + 1),
    version: event.streamversion,
    type: event.type
      .slice('throwdown'.length, versionAt)
      .replace(/\.(.)/g, (_, initial: string) => initial.toUpperCase()),
    schemaVersion: event.dataversion ?? Number(event.type.slice(versionAt + '.v'.length)),
    command: event.command ?? null,
    requestId: event.correlationid ?? null,
    data: event.data,
    imported: event.imported,
    occurredAt: Date.parse(event.time),
    recordedAt: Date.parse(event.recordedtime),
  };
}

/** Null for anything that is not one of our events. */
export function parseCloudEvent(text: string): CloudEvent | null {
  try {
    return cloudEventSchema.parse(JSON.parse(text));
  } catch {
    return null;
  }
}
