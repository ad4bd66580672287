import { setImmediate as nextTurn } from 'node:timers/promises';

/**
 * Does once what several ask for in the same turn of the event loop. It is no cache: the work begins after all of
 * them have asked, so nobody's answer is older than their question. The busier the process, the more is shared.
 */
export class Sharing<Value> {
  private readonly asked = new Map<string, { askers: number; answer: Promise<Value> }>();

  share(key: string, work: (askers: number) => Promise<Value>): Promise<Value> {
    const group = this.asked.get(key) ?? {
      askers: 0,
      answer: nextTurn().then((): Promise<Value> => {
        this.asked.delete(key);
        return work(group.askers);
      }),
    };
    this.asked.set(key, group);
    group.askers++;
    return group.answer;
  }
}
