import { MINUTE } from '@throwdown/kernel';
import { OnDemandThread } from '@throwdown/threads';
import type { Topic, Topics } from './questions';

/** An idle thread is ended, which gives back its dictionary and what it had learned. */
const IDLE_MS = 10 * MINUTE;

/** Works questions out on another thread, one at a time, so that no request waits for a bot. */
export class Thinker extends OnDemandThread {
  constructor() {
    super(import.meta.url, 'bot-thread', IDLE_MS);
  }

  ask<Of extends Topic>(topic: Of, question: Topics[Of]['question']): Promise<Topics[Of]['answer']> {
    return this.send({ topic, question });
  }
}
