import type { Sql } from '@throwdown/database';
import { Hook, type Platform } from '@throwdown/runtime';
import type { Loader } from '../loader';
import type { ChannelName, Message } from '../notice';
import type { Person } from '../people/people';
import type { Row } from './queue';

/** One notice of a delivery. A person is another player in each league, so each comes with its own. */
export interface Item {
  readonly notice: Row;
  readonly person: Person;
  readonly message: Message;
  /** They have looked at its match since it became news. Only a channel that does not interrupt is given such a notice. */
  readonly seen: boolean;
}

/** What goes to one person at one go: a notice, or a digest of several. */
export interface Delivery {
  readonly person: Person;
  readonly items: readonly [Item, ...Item[]];
  /** The one notice's message, or a summary of them all. */
  readonly message: Message;
  /** A later delivery of the same thread may take its place. */
  readonly thread: string;
  readonly urgent: boolean;
  readonly expiresAt: number;
  readonly loader: Loader;
  /** Aborted when the channel's time is up. */
  readonly signal: AbortSignal;
}

/** RETRY, like an exception, is tried again after a wait that doubles. FAILED is final. A hold counts as no attempt. */
export type Outcome = 'SENT' | 'DROPPED' | 'FAILED' | 'RETRY' | { readonly holdUntil: number };

export interface Sender {
  send(delivery: Delivery): Promise<Outcome>;
  close?(): void;
}

/** A way to reach people. Each has its own rows in the outbox and its own loop, so none waits for another. */
export interface Channel {
  readonly name: ChannelName;
  /** It reaches people who are away. Preferences, presence, quiet hours and digests then apply. */
  readonly interrupts: boolean;
  /** How many deliveries one worker has under way at once. */
  readonly concurrency: number;
  /** For one delivery. Under 5 minutes, which is the lease. */
  readonly timeoutMs: number;
  /** By default it is on. */
  isOn?(platform: Platform): boolean;
  /** An SQL condition on two values that may be null. Nothing is queued for someone who does not meet it. */
  reaches(person: { readonly accountId: Sql; readonly address: Sql }): Sql;
  /** Called when something is due. If nothing can be sent now, it says how long to rest, and the outbox stays as it is. */
  open(platform: Platform): Promise<Sender | { readonly restMs: number }>;
}

/** A feature lists its channel among its listeners, and `deliveryChore` of it among its worker's chores. */
export const channels = new Hook<Channel>();
