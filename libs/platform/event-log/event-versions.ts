import type { EventDefinitions } from '@throwdown/kernel';

interface Versioned {
  readonly type: string;
  readonly schemaVersion: number;
  readonly data: unknown;
}

/** Which version of each type of event this release writes, and how it reads the earlier ones. */
export class EventVersions {
  constructor(readonly definitions: EventDefinitions) {}

  latest(type: string): number {
    return this.definitions[type]?.version ?? 1;
  }

  /** Gives an event from the log, Kafka or a file today's shape. Every reader passes here. It validates nothing. */
  decode<Event extends Versioned>(event: Event): Event {
    const { type, schemaVersion, data } = event;
    const latest = this.latest(type);
    if (schemaVersion === latest) return event;
    const definition = this.definitions[type];
    if (schemaVersion < latest && definition?.version)
      return { ...event, schemaVersion: latest, data: definition.upcast(data, schemaVersion) };
    // A type that is new altogether is left to its reader, which passes over what it does not handle.
    if (!definition) return event;
    throw new Error(
      `A ${type} event has version ${schemaVersion}, and this release reads up to version ${latest}. Upgrade Throwdown.`,
    );
  }
}
