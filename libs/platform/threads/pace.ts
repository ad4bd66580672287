import { setTimeout as sleep } from 'node:timers/promises';

const WORK_MS = 25;
/** A throw takes several turns of the event loop, so letting it have one is not enough. */
const REST_MS = 4;
/** After a stretch that overran, the rest is longer in proportion, up to time for a whole throw. */
const LONGEST_REST_MS = 10;

/** Breaks long work on the request thread into stretches, with room for other requests between them. */
export class Pace {
  private since = performance.now();

  get due(): boolean {
    return performance.now() - this.since > WORK_MS;
  }

  restart(): void {
    this.since = performance.now();
  }

  /** Returns at once until a stretch is over. */
  async giveWay(): Promise<void> {
    if (!this.due) return;
    await sleep(Math.min((REST_MS * (performance.now() - this.since)) / WORK_MS, LONGEST_REST_MS));
    this.restart();
  }
}

const ITEMS_PER_LOOK = 100;

/** Like `items.map`, for more items than one stretch can take. */
export async function mapPaced<Item, Value>(
  items: readonly Item[],
  change: (item: Item, index: number) => Value,
  pace: Pick<Pace, 'giveWay'> = new Pace(),
): Promise<Value[]> {
  const values: Value[] = [];
  for (const item of items) {
    if (values.push(change(item, values.length)) % ITEMS_PER_LOOK === 0) await pace.giveWay();
  }
  return values;
}
