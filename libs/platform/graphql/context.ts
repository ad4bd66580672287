import type { Caller, Place, Role } from '@throwdown/access';
import type { Idempotency } from '@throwdown/event-log';
import type { Result } from '@throwdown/kernel';
import type { CommandType } from '@throwdown/runtime';
import type { Settings } from '@throwdown/settings';
import type { Session } from './http/credentials';
import type { Reads } from './reads';

/** The only way from a resolver or a download to the rest of the site. It knows who is asking. */
export interface Context extends Reads {
  readonly settings: Settings;
  /** The log's epoch, which is a part of every position. */
  readonly epoch: string;
  /** The client's network address. */
  readonly address: string;
  now(): number;
  /** The public address of a path on this site. */
  link(path: string): string;
  caller(): Promise<Caller>;
  /** Whether the caller may read all these leagues. Reads check this by themselves: it is for work that was shared. */
  mayRead(leagueIds: Iterable<string>): Promise<boolean>;
  /** For a field that tells what the viewer may do. To guard a field, use `onlyFor`. */
  holds(role: Role, place: Place): Promise<boolean>;
  /** Sends a command as the caller, with the mutation's idempotency key. A mutation sends one. */
  command<In, Value>(type: CommandType<In, Value>, input: NoInfer<In>): Promise<Result<Value>>;
  /**
   * A subscription that sends `read()` at once and after each signal on these topics, unless it gives undefined.
   * Each read finds out anew who is asking and what they may see, and it ends when they lose a league that was read
   * to start it. Changes within `quietMs` of an update come as one.
   */
  live<Value>(
    topics: readonly string[],
    read: () => Promise<Value | undefined>,
    quietMs?: number,
  ): AsyncIterableIterator<Value>;
  /** Waits a short while until reads show the request's position, or without one what its address has written. */
  catchUp(): Promise<void>;
  /** Whether `catchUp` has anything to wait for. */
  isBehind(): boolean;
  /** Signs the browser in, or with null out. */
  setSession(session: Session | null): void;
  /** Names the idempotency key of the mutation that is about to run. */
  useKey(idempotency: Idempotency | undefined): void;
  /** Forgets what was loaded, since it may have changed. */
  refresh(): void;
}
