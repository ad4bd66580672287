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
    .describe('What happened, and the version of the shape of `data`.'),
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
  data: z.unknown(),
});

export type CloudEvent = z.infer<typeof cloudEventSchema>;

/** Version 1 of `ThrowSealed` is `throwdown.throw.sealed.v1`. */
export function cloudEventType(type: string, schemaVersion: number): string {
  return `throwdown${type.replace(/[A-Z]/g, (capital) => `.${capital.toLowerCase()}`)}.v${schemaVersion}`;
}

export function toCloudEvent(event: RecordedEvent, epoch: string): CloudEvent {
  return {
    specversion: '1.0',
    id: `${epoch}-${event.position}`,
    source: `/leagues/${event.leagueId}`,
    type: cloudEventType(event.type, event.schemaVersion),
    subject: `${event.streamType}/${event.streamId}`,
    time: new Date(event.occurredAt).toISOString(),
    datacontenttype: 'application/json',
    epoch,
    position: event.position,
    decisionend: event.decisionEnd,
    streamversion: event.version,
    recordedtime: new Date(event.recordedAt).toISOString(),
    imported: event.imported,
    data: event.data,
  };
}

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
    schemaVersion: Number(event.type.slice(versionAt + '.v'.length)),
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
