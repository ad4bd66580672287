// Identical subscriptions run once for each change, with no signed-in user, and everyone is sent the same bytes.
import { createSourceEventStream, execute, type ExecutionArgs, type ExecutionResult } from 'graphql';
import type { Gate } from '../gate';
import { Sharing } from '../sharing';
import { isLive } from './live';

/** One result, ready to send. */
export interface Update {
  readonly json: Buffer;
  readonly cost: number;
}

interface Run {
  readonly update: Update;
  /** When it began to read. */
  readonly at: number;
  /** Something asked who is reading, so someone who is signed in may be owed another result. */
  readonly personal: boolean;
  /** The leagues in it that not everyone may read. */
  readonly closed: readonly string[];
}

export interface Listener {
  readonly signedIn: boolean;
  /** Finds out anew whether they may read these leagues. */
  mayRead(leagueIds: readonly string[]): Promise<boolean>;
  send(update: Update, audience: number): void;
  /** Nothing more will be sent: from here on they need a run of their own. */
  part(): void;
}

/** A subscription's source and its executions, for no one in particular. */
class Source {
  private personal = false;
  private readonly closed = new Set<string>();
  private at = 0;
  private values?: AsyncIterableIterator<unknown>;
  private readonly args: ExecutionArgs;

  constructor(
    gate: Gate,
    args: ExecutionArgs,
    private readonly encode: (result: ExecutionResult) => Update,
    checkAgain?: (closed: readonly string[]) => void,
  ) {
    const watcher = {
      onAccessChanged: () => checkAgain?.([...this.closed]),
      onAskedWho: () => (this.personal = true),
      onClosedLeague: (leagueId: string) => this.closed.add(leagueId),
      onRefresh: () => (this.at = performance.now()),
    };
    this.args = { ...args, contextValue: gate.signedOut(watcher) };
  }

  /** Gives the first value. It throws unless the subscription is of a state, where a late comer misses nothing. */
  async open(): Promise<unknown> {
    const stream = await createSourceEventStream(this.args);
    if (Symbol.asyncIterator in stream) this.values = stream as AsyncIterableIterator<unknown>;
    if (!isLive(stream)) throw new Error('This subscription cannot be shared.');
    return this.next();
  }

  async next(): Promise<unknown> {
    const next = await this.values?.next();
    if (!next || next.done) throw new Error('The subscription has ended.');
    return next.value;
  }

  async run(rootValue: unknown): Promise<Run> {
    const update = this.encode(await execute({ ...this.args, rootValue }));
    return { update, at: this.at, personal: this.personal, closed: [...this.closed] };
  }

  close(): void {
    void this.values?.return?.();
  }
}

interface Group {
  /** Each listener, with the time before which a result is too old for them. */
  readonly listeners: Map<Listener, number>;
  readonly source: Source;
  readonly opened: Promise<unknown>;
}

/**
 * Nothing is cached: a newcomer's first result is read after they came. Whenever a shared run fails, or turns out to be
 * personal, those whom it does not suit are parted from it, and their own runs give them their own results or errors.
 */
export class Broadcasts {
  private readonly groups = new Map<string, Group>();
  private readonly firsts = new Sharing<Run>();

  constructor(
    private readonly gate: Gate,
    private readonly encode: (result: ExecutionResult) => Update,
  ) {}

  /** `key` is the same for identical subscriptions. Gives the way to leave. */
  join(key: string, args: ExecutionArgs, listener: Listener): () => void {
    const group = this.groups.get(key) ?? this.open(key, args);
    group.listeners.set(listener, Infinity);
    // The group is listening before the first result is read, so no change falls between the two.
    group.opened
      .then(() => {
        if (group.listeners.has(listener)) group.listeners.set(listener, performance.now());
        return this.firsts.share(key, () => this.runOnce(args));
      })
      .then(
        (first) => this.offer(key, group, listener, first),
        () => this.part(key, group, listener),
      );
    return () => this.leave(key, group, listener);
  }

  private open(key: string, args: ExecutionArgs): Group {
    const source = new Source(this.gate, args, this.encode, (closed) => {
      for (const listener of group.listeners.keys()) void this.check(key, group, listener, closed);
    });
    const group: Group = { listeners: new Map<Listener, number>(), source, opened: source.open() };
    this.groups.set(key, group);
    this.follow(key, group).catch(() => {
      source.close();
      for (const listener of group.listeners.keys()) this.part(key, group, listener);
    });
    return group;
  }

  private async follow(key: string, group: Group): Promise<void> {
    const { listeners, source, opened } = group;
    await opened;
    while (listeners.size > 0) {
      const run = await source.run(await source.next());
      await Promise.all([...listeners.keys()].map((listener) => this.offer(key, group, listener, run)));
    }
    source.close();
  }

  private async runOnce(args: ExecutionArgs): Promise<Run> {
    const source = new Source(this.gate, args, this.encode);
    try {
      return await source.run(await source.open());
    } finally {
      source.close();
    }
  }

  private async offer(
    key: string,
    group: Group,
    listener: Listener,
    { update, at, personal, closed }: Run,
  ): Promise<void> {
    if (personal && listener.signedIn) return this.part(key, group, listener);
    if (closed.length > 0) await this.check(key, group, listener, closed);
    if (at < (group.listeners.get(listener) ?? Infinity)) return;
    group.listeners.set(listener, at);
    listener.send(update, group.listeners.size);
  }

  private async check(
    key: string,
    group: Group,
    listener: Listener,
    closed: readonly string[],
  ): Promise<void> {
    if (!(await listener.mayRead(closed).catch(() => false))) this.part(key, group, listener);
  }

  private part(key: string, group: Group, listener: Listener): void {
    if (!group.listeners.has(listener)) return;
    this.leave(key, group, listener);
    listener.part();
  }

  private leave(key: string, group: Group, listener: Listener): void {
    if (!group.listeners.delete(listener) || group.listeners.size > 0) return;
    this.groups.delete(key);
    group.source.close();
  }
}
