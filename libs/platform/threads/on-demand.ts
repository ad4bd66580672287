import type { Worker } from 'node:worker_threads';
import { startThread } from './start';

/** What a thread posts for each message, which it is sent with an `id` added. */
export type Answered = { readonly id: number } & ({ readonly answer: unknown } | { readonly error: unknown });

/** A small thread that answers messages in turn. The first starts it, and it is ended after `idleMs` without one. */
export class OnDemandThread {
  private thread: Worker | undefined;
  private idle: NodeJS.Timeout | undefined;
  private asked = 0;
  private readonly waiting = new Map<number, (answered: Answered) => void>();

  constructor(
    private readonly moduleUrl: string,
    private readonly name: string,
    private readonly idleMs: number,
  ) {}

  get backlog(): number {
    return this.waiting.size;
  }

  send<Answer>(message: object): Promise<Answer> {
    const id = ++this.asked;
    clearTimeout(this.idle);
    const thread = (this.thread ??= this.start());
    thread.ref();
    thread.postMessage({ ...message, id });
    return new Promise((resolve, reject) => {
      this.waiting.set(id, (answered) =>
        'error' in answered ? reject(answered.error) : resolve(answered.answer as Answer),
      );
    });
  }

  private start(): Worker {
    const thread = startThread(this.moduleUrl, this.name, {
      resourceLimits: { maxYoungGenerationSizeMb: 6 },
    });
    thread.on('message', (answered: Answered) => this.settle(answered));
    thread.on('error', (error) => {
      // The next message starts a new one.
      this.thread = undefined;
      for (const id of this.waiting.keys()) this.settle({ id, error });
    });
    return thread;
  }

  private settle(answered: Answered): void {
    this.waiting.get(answered.id)?.(answered);
    this.waiting.delete(answered.id);
    if (this.waiting.size > 0) return;
    // With nothing to do it must not keep the process alive.
    this.thread?.unref();
    this.idle = setTimeout(() => {
      void this.thread?.terminate();
      this.thread = undefined;
    }, this.idleMs).unref();
  }
}
