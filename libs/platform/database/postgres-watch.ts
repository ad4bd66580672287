import type { Logger } from 'pino';

/** An answer is overdue after this many ticks. Ticks, unlike the clock, stand still while this process does. */
const PATIENCE = 10;
/** A session may stop in the middle of a statement for as long as it may between two. */
const STALL = 30;

export interface Watched {
  /** Asks on a new connection whether the server has been at work this long. Rejects if it does not answer. */
  isBusy(forMs: number): Promise<boolean>;
  /** Ends the sessions that stopped this long ago in the middle of a statement. Says how many there were. */
  endStalled(forMs: number): Promise<number>;
  /** Makes a round trip on the connection that otherwise only listens. */
  ping(): Promise<void> | undefined;
  /** Drops every connection, which fails all that waits on them. */
  reconnect(): void;
  /** Ends the sessions of the connections that were dropped. A server that never heard of it would keep them for hours. */
  endAbandoned(): Promise<void>;
}

interface Wait {
  readonly isSent: () => boolean;
  ticks: number;
}

/**
 * Gives up connections that have gone silent without closing, which TCP takes many minutes to do. A time limit on
 * statements would also end a slow upgrade or a wait for a lock, so the server is first asked whether it is at work.
 */
export class SilenceWatch {
  private readonly waits = new Set<Wait>();
  private readonly timer: NodeJS.Timeout;
  private ticks = 0;
  private asking = false;
  private suspects: Wait[] = [];
  private down = false;

  constructor(
    private readonly watched: Watched,
    private readonly tickMs: number,
    private readonly logger?: Logger,
  ) {
    this.timer = setInterval(() => this.tick(), tickMs).unref();
  }

  /** Time in a queue does not count: only that during which `isSent` holds. */
  async over<T>(answer: PromiseLike<T>, isSent: () => boolean = () => true): Promise<T> {
    const wait = { isSent, ticks: 0 };
    this.waits.add(wait);
    try {
      const value = await answer;
      if (this.down) this.welcomeBack();
      return value;
    } finally {
      this.waits.delete(wait);
    }
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private tick(): void {
    // They have had a tick more, in case the server finished just as it was asked.
    if (this.suspects.splice(0).some((wait) => this.waits.has(wait))) this.giveUp();
    if (++this.ticks % PATIENCE === 0 || this.down) {
      const ping = this.watched.ping();
      // The driver itself mends a connection that fails aloud.
      if (ping) this.over(ping).catch(() => undefined);
    }
    const overdue = [...this.waits].filter((wait) => wait.isSent() && ++wait.ticks >= PATIENCE);
    if (overdue.length > 0 && !this.asking) void this.ask(overdue);
  }

  private async ask(overdue: Wait[]): Promise<void> {
    this.asking = true;
    const busy = await this.watched.isBusy((PATIENCE / 2) * this.tickMs).catch(() => false);
    if (busy) {
      for (const wait of overdue) wait.ticks = PATIENCE / 2;
      await this.freeLocks();
    } else this.suspects = overdue;
    this.asking = false;
  }

  /** What keeps the server at work may be a wait for a lock whose holder was cut off. */
  private async freeLocks(): Promise<void> {
    try {
      const count = await this.watched.endStalled(STALL * this.tickMs);
      if (count > 0)
        this.logger?.warn({ count }, 'Ended a PostgreSQL session that was left in the middle of a statement');
    } catch (err) {
      this.logger?.warn({ err }, 'Looking for stalled PostgreSQL sessions failed');
    }
  }

  private welcomeBack(): void {
    this.down = false;
    this.logger?.info('PostgreSQL is back');
    this.watched
      .endAbandoned()
      .catch((err: unknown) => this.logger?.warn({ err }, 'Ending abandoned PostgreSQL sessions failed'));
  }

  private giveUp(): void {
    if (!this.down) this.logger?.error('PostgreSQL does not answer, and will be connected to again');
    this.down = true;
    this.waits.clear();
    this.watched.reconnect();
  }
}
