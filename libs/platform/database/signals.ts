import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Channel } from './database';

// NOTIFY takes at most 8,000 bytes.
const TOPICS_PER_MESSAGE = 80;
// The first signal goes at once. In a rush, the commits of this long share the next message.
const GATHER_MS = 10;

type Listener = (topic: string) => void;

/**
 * Wake-ups within and between processes. A signal says only "look again at this topic": it carries no data,
 * and may be merged with others or lost. They are sent after a commit, since NOTIFY inside one would make
 * all leagues' commits take turns.
 */
export class Signals {
  private readonly sender = randomUUID();
  private readonly listeners = new Map<string, Set<Listener>>();
  private readonly outgoing = new Set<string>();
  private sending = false;
  private failing = false;

  private constructor(
    private readonly channel: Channel | undefined,
    private readonly logger: Logger,
  ) {}

  static async open(channel: Channel | undefined, logger: Logger): Promise<Signals> {
    const signals = new Signals(channel, logger);
    await channel?.listen(
      (payload) => signals.receive(payload),
      () =>
        [...signals.listeners.keys()].filter((topic) => !topic.endsWith('/*')).forEach(signals.wake, signals),
    );
    return signals;
  }

  /** Listens to a topic such as `log/<league>`, or to all of a kind with `log/*`. Returns the way to stop. */
  on(topic: string, listener: Listener): () => void {
    const listeners = this.listeners.get(topic) ?? new Set();
    this.listeners.set(topic, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.listeners.delete(topic);
    };
  }

  /** Whether anything in this process listens to this very topic. */
  isHeard(topic: string): boolean {
    return this.listeners.has(topic);
  }

  send(topic: string): void {
    this.wake(topic);
    if (!this.channel) return;
    this.outgoing.add(topic);
    if (!this.sending) void this.flush(this.channel);
  }

  private wake(topic: string): void {
    for (const key of [topic, `${topic.split('/', 1)[0]}/*`]) {
      this.listeners.get(key)?.forEach((listener) => listener(topic));
    }
  }

  private receive(payload: string): void {
    const [sender, ...topics] = payload.split(' ');
    if (sender !== this.sender) topics.forEach(this.wake, this);
  }

  private async flush(channel: Channel): Promise<void> {
    this.sending = true;
    // Lets the rest of this commit's signals join the message.
    await Promise.resolve();
    while (this.outgoing.size > 0) {
      const topics = [...this.outgoing].slice(0, TOPICS_PER_MESSAGE);
      topics.forEach((topic) => this.outgoing.delete(topic));
      try {
        await channel.send([this.sender, ...topics].join(' '));
        this.failing = false;
      } catch (err) {
        // If the database is down, listeners look again when they reconnect. An outage is logged once.
        if (!this.failing) this.logger.warn({ err }, 'Other processes could not be signalled');
        this.failing = true;
      }
      if (this.outgoing.size < TOPICS_PER_MESSAGE) await sleep(GATHER_MS);
    }
    this.sending = false;
  }
}
