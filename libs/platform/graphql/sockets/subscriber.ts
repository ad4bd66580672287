import { type ExecutionArgs, type ExecutionResult, subscribe } from 'graphql';
import type { WebSocket } from 'ws';
import type { Context } from '../context';
import type { Allowance } from '../limits/allowances';
import type { Broadcasts, Listener, Update } from './broadcasts';

// Sending a shared result is not free, but it is far cheaper than working it out.
const MOST_SHARES = 50;
const TAIL = Buffer.from('}');

interface Subscription {
  readonly socket: WebSocket;
  readonly id: string;
  readonly args: ExecutionArgs;
  readonly signedIn: boolean;
  readonly allowance: Allowance | null;
}

/**
 * One subscription on one socket, as graphql-ws iterates it. Shared updates go straight to the socket, since graphql-ws
 * would turn each into JSON again. It yields only the results of a run of its own, if it comes to need one.
 */
export class Subscriber implements Listener, AsyncIterableIterator<ExecutionResult> {
  readonly signedIn: boolean;
  private readonly head: Buffer;
  private readonly leave: () => void;
  private readonly own: Promise<AsyncIterator<ExecutionResult> | null>;
  private finishSharing!: (needsOwn: boolean) => void;
  /** Nothing is queued: a subscriber who is slow, or past their rate, gets the newest update when they can. */
  private unsent: { update: Update; audience: number } | null = null;
  private busy = false;

  constructor(
    private readonly subscription: Subscription,
    broadcasts: Broadcasts,
    key: string,
  ) {
    const { id, args, signedIn } = subscription;
    this.signedIn = signedIn;
    this.head = Buffer.from(`{"id":${JSON.stringify(id)},"type":"next","payload":`);
    this.own = new Promise<boolean>((resolve) => (this.finishSharing = resolve)).then(async (needsOwn) => {
      this.unsent = null;
      if (!needsOwn) return null;
      const results = await subscribe(args);
      return Symbol.asyncIterator in results ? results : only(results);
    });
    this.leave = broadcasts.join(key, args, this);
  }

  mayRead(leagueIds: readonly string[]): Promise<boolean> {
    const context = this.subscription.args.contextValue as Context;
    context.refresh();
    return context.mayRead(leagueIds);
  }

  send(update: Update, audience: number): void {
    this.unsent = { update, audience };
    if (!this.busy) this.flush();
  }

  part(): void {
    this.finishSharing(true);
  }

  async next(): Promise<IteratorResult<ExecutionResult>> {
    return (await this.own)?.next() ?? { done: true, value: undefined };
  }

  async return(): Promise<IteratorResult<ExecutionResult>> {
    this.leave();
    this.finishSharing(false);
    await (await this.own)?.return?.();
    return { done: true, value: undefined };
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  private readonly flush = (): void => {
    const { unsent } = this;
    const { socket, allowance } = this.subscription;
    this.busy = unsent !== null;
    if (!unsent) return;
    const waitMs = allowance?.waitMs() ?? 0;
    if (waitMs > 0) return void setTimeout(this.flush, waitMs).unref();
    this.unsent = null;
    allowance?.spend(unsent.update.cost / Math.min(unsent.audience, MOST_SHARES));
    socket.send(Buffer.concat([this.head, unsent.update.json, TAIL]), { binary: false }, this.flush);
  };
}

async function* only(result: ExecutionResult): AsyncGenerator<ExecutionResult> {
  yield result;
}
