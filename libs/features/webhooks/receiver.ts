import type { RecordedEvent } from '@throwdown/event-log';
import type { Platform } from '@throwdown/runtime';
import type { Delivery, NewDelivery } from './outbox/deliveries';
import type { Manners } from './outbox/verdict';
import type { Reader } from './reader';
import type { Champions, Webhook } from './webhooks';

export interface Request {
  readonly address: string;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body: string;
  /** Those that it names, to be remembered once it has arrived. */
  readonly champions?: Champions | undefined;
}

/** All that differs between the kinds of webhook. */
export interface Receiver extends Manners {
  /** The types of event, as the log names them, that a webhook's deliveries are planned from. */
  typesFor(platform: Platform, webhook: Webhook): string[];
  /** Whether `plan` must be given whole decisions. */
  readonly needsDecisions: boolean;
  plan(events: readonly RecordedEvent[], webhook: Webhook): NewDelivery[];
  /** Null if there is nothing to say any more. */
  write(reader: Reader, webhook: Webhook, delivery: Delivery): Promise<Request | null>;
  /** How long a delivery may wait before it is dropped. */
  readonly lifeMs: number;
}
