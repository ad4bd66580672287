import type { ServerResponse } from 'node:http';
import type { Idempotency } from '@throwdown/event-log';
import type { Result } from '@throwdown/kernel';
import {
  ANONYMOUS,
  type Caller,
  type CommandType,
  type Lookup,
  type Platform,
  type QueryType,
} from '@throwdown/runtime';
import DataLoader from 'dataloader';
import { type Session, setSessionCookie } from './credentials';
import { live } from './live';
import { OwnWrites } from './own-writes';
import { Sharing } from './sharing';

/** The arguments of a mutation. */
export interface Input<Fields> {
  readonly input: Fields;
}

/** Finds who holds each token, or null. */
export type Identify = Lookup<string, Caller | null>;

/** The third argument of every resolver, and its only way to the rest of the site. */
export interface Context {
  readonly platform: Platform;
  /** The client's network address. */
  readonly address: string;
  caller(): Promise<Caller>;
  /** Sends a command as the caller, with the mutation's idempotency key. A mutation sends one. */
  command<In, Value>(type: CommandType<In, Value>, input: NoInfer<In>): Promise<Result<Value>>;
  query<In, Output>(type: QueryType<In, Output>, input: NoInfer<In>): Promise<Output>;
  /**
   * Asks a lookup for one key. All that a request asks of it at once go as one query. Keys are compared as JSON.
   * Other requests may be given the same value, so never change it.
   */
  load<Key, Value>(type: Lookup<Key, Value>, key: NoInfer<Key>): Promise<Value>;
  /** A subscription that sends `read()` at once and after each signal on these topics, unless it gives undefined. */
  live<Value>(
    topics: readonly string[],
    read: () => Promise<Value | undefined>,
  ): AsyncIterableIterator<Value>;
  /** Waits a short while until reads show what this address has written. */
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

interface Visit {
  readonly token: string | null;
  readonly address: string;
  readonly response?: ServerResponse | undefined;
}

export function contextMaker(platform: Platform, identify: Identify): (visit: Visit) => Context {
  // Shared by all requests and never cached: a rush of throws costs one query, and a revoked token stops at once.
  const callers = new DataLoader((tokens: readonly string[]) => platform.query(identify, tokens), {
    cache: false,
    batchScheduleFn: setImmediate,
  });
  const ownWrites = new OwnWrites(platform);

  // A thousand spectators who are woken by one throw ask for the same keys.
  const sharings = new Map<unknown, Sharing<readonly unknown[]>>();
  function lookUp<Key, Value>(type: Lookup<Key, Value>, keys: readonly Key[]): Promise<readonly unknown[]> {
    const sharing = sharings.get(type) ?? new Sharing();
    sharings.set(type, sharing);
    return sharing.share(JSON.stringify(keys), () => platform.query(type, keys));
  }

  return ({ token, address, response }) => {
    const loaders = new Map<unknown, DataLoader<unknown, unknown, string>>();
    let caller: Promise<Caller> | undefined;
    let idempotency: Idempotency | undefined;

    const context: Context = {
      platform,
      address,
      caller: () =>
        (caller ??= token
          ? callers.load(token).then((found) => found ?? ANONYMOUS)
          : Promise.resolve(ANONYMOUS)),
      async command(type, input) {
        const result = await platform.command(type, input, { ...(await context.caller()), idempotency });
        const position = result.ok && (result.value as { position?: unknown } | null)?.position;
        if (typeof position === 'string') ownWrites.note(address, position);
        return result;
      },
      catchUp: () => ownWrites.shown(address),
      isBehind: () => ownWrites.pending(address),
      query: (type, input) => platform.query(type, input),
      load<Key, Value>(type: Lookup<Key, Value>, key: Key): Promise<Value> {
        let loader = loaders.get(type);
        if (!loader) {
          loader = new DataLoader((keys) => lookUp(type, keys as Key[]), {
            cacheKeyFn: (each) => JSON.stringify(each),
          });
          loaders.set(type, loader);
        }
        return loader.load(key) as Promise<Value>;
      },
      live: (topics, read) =>
        live(platform.signals, topics, () => {
          context.refresh();
          return read();
        }),
      setSession(session) {
        token = session?.token ?? null;
        if (response) setSessionCookie(response, platform.settings, session);
      },
      useKey(next) {
        idempotency = next;
      },
      refresh() {
        loaders.clear();
        caller = undefined;
      },
    };
    return context;
  };
}
