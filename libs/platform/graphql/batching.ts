import { setImmediate as nextTurn } from 'node:timers/promises';

interface Batch<Key, Value> {
  /** Each key, and its place among the answers. */
  readonly places: Map<string, number>;
  readonly keys: Key[];
  readonly answers: Promise<readonly Value[]>;
  askers: number;
}

export function keyText(key: unknown): string {
  return typeof key === 'string' ? key : JSON.stringify(key);
}

/**
 * Makes one lookup of the keys that all requests ask for in the same turn of the event loop, each key once. It is no
 * cache: the work begins after all of them have asked.
 */
export class Batching<Key, Value> {
  private open: Batch<Key, Value> | null = null;

  constructor(private readonly lookUp: (keys: readonly Key[]) => Promise<readonly Value[]>) {}

  async ask(keys: readonly Key[]): Promise<readonly Value[]> {
    const batch = (this.open ??= this.begin());
    batch.askers++;
    const places = keys.map((key) => {
      const text = keyText(key);
      const place = batch.places.get(text) ?? batch.keys.push(key) - 1;
      batch.places.set(text, place);
      return place;
    });
    try {
      const answers = await batch.answers;
      return places.map((place) => answers[place] as Value);
    } catch (error) {
      // Someone else's key may be to blame.
      if (batch.askers > 1) return this.lookUp(keys);
      throw error;
    }
  }

  private begin(): Batch<Key, Value> {
    const keys: Key[] = [];
    const answers = nextTurn().then(() => {
      this.open = null;
      return this.lookUp(keys);
    });
    return { places: new Map(), keys, answers, askers: 0 };
  }
}
