import { type Lane, LANES } from './messages';

/** How often a lane lets others go first before it has a turn, so that a rush of throws starves nothing. */
export const PATIENCE = 16;

/** A queue that serves its lanes in their order of priority, and each lane in order of arrival. */
export class Lanes<Item> {
  private readonly lanes = LANES.map(() => ({ items: [] as Item[], passedOver: 0 }));

  add(lane: Lane, item: Item): void {
    this.lanes[LANES.indexOf(lane)]?.items.push(item);
  }

  take(): Item | undefined {
    const waiting = this.lanes.filter(({ items }) => items.length > 0);
    const next = waiting.find(({ passedOver }) => passedOver >= PATIENCE) ?? waiting[0];
    for (const lane of waiting) lane.passedOver = lane === next ? 0 : lane.passedOver + 1;
    return next?.items.shift();
  }
}
