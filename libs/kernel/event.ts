import type { z } from 'zod';

/** A past-tense fact. `data` is public and permanent: it holds ids and never names, addresses or prose. */
export interface DomainEvent<Type extends string = string, Data = unknown> {
  readonly type: Type;
  readonly data: Data;
  /** Kept in a private column that only decisions, its owner and backups read. It never reaches a consumer. */
  readonly secret?: unknown;
  /** When it happened, in milliseconds, if that was before the decision that records it. */
  readonly occurredAt?: number;
}

interface Shape {
  readonly description: string;
  readonly data: z.ZodType;
  readonly secret?: z.ZodType;
  /** It changes no table that anyone watches, so it wakes nobody who does. */
  readonly quiet?: true;
}

interface FirstVersion extends Shape {
  readonly version?: undefined;
}

/** A later version only adds fields, because those who subscribed to the first still get it under the same name. */
interface LaterVersion extends Shape {
  readonly version: number;
  /** Turns `data` as the earlier version `from` wrote it into today's. It is pure, and validates nothing. */
  upcast(data: unknown, from: number): unknown;
}

/** One type of event as it is written today. The published JSON Schemas are made from these. */
export type EventDefinition = FirstVersion | LaterVersion;

/** Definitions by event type, such as `ThrowSealed`. */
export type EventDefinitions = Readonly<Record<string, EventDefinition>>;

/** The union of the events that a set of definitions describes. */
export type EventOf<Definitions extends EventDefinitions> = {
  [Type in keyof Definitions & string]: {
    readonly type: Type;
    readonly data: z.infer<Definitions[Type]['data']>;
    readonly secret?: Definitions[Type] extends { secret: z.ZodType }
      ? z.infer<Definitions[Type]['secret']>
      : undefined;
  };
}[keyof Definitions & string];
