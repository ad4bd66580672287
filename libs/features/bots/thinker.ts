import type { Worker } from 'node:worker_threads';
import { MINUTE } from '@throwdown/kernel';
import { startThread } from '@throwdown/threads';
import type { Answered, Asked, Topic, Topics } from './questions';

/** An idle thread is ended, which gives back its dictionary and what it had learned. */
const IDLE_MS = 10 * MINUTE;

/** Works questions out on another thread, one at a time, so that no request waits for a bot. */
export class Thinker {
  private thread: Worker | undefined;
  private idle: NodeJS.Timeout | undefined;
  private asked = 0;
  private readonly waiting = new Map<number, (answered: Answered) => void>();

  get backlog(): number {
    return this.waiting.size;
  }

  ask<Of extends Topic>(topic: Of, question: Topics[Of]['question']): Promise<Topics[Of]['answer']> {
    const asked: Asked<Of> = { id: ++this.asked, topic, question };
    clearTimeout(this.idle);
    const thread = (this.thread ??= this.start());
    thread.ref();
    thread.postMessage(asked);
    return new Promise((resolve, reject) => {
      this.waiting.set(asked.id, (answered) =>
        'error' in answered ? reject(answered.error) : resolve(answered.answer as Topics[Of]['answer']),
      );
    });
  }

  private start(): Worker {
    const thread = startThread(import.meta.url, 'bot-thread', {
      resourceLimits: { maxYoungGenerationSizeMb: 6 },
    });
    thread.on('message', (answered: Answered) => this.settle(answered));
    thread.on('error', (error) => {
      // The next question starts a new one.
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
    }, IDLE_MS).unref();
  }
}
