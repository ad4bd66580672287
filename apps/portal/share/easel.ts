import { LRUCache } from 'lru-cache';
import type { Card } from './cards';

const KEPT_BYTES = 2 ** 21;
const DRAWN_A_MINUTE = 60;

/**
 * Bounds what callers can make `draw` do. A picture is kept by what it shows, so no address can make the same one be
 * drawn twice, and none goes stale. Pictures are drawn one at a time, and past the minute's allowance there is none.
 */
export function easel(
  draw: (card: Card) => Promise<Buffer>,
  now = (): number => performance.now(),
): (card: Card) => Promise<Buffer | null> {
  const kept = new LRUCache<string, Buffer>({ maxSize: KEPT_BYTES, sizeCalculation: (png) => png.length });
  let recent: number[] = [];
  let queue: Promise<unknown> = Promise.resolve();

  async function drawOnce(key: string, card: Card): Promise<Buffer | null> {
    const drawn = kept.get(key);
    if (drawn) return drawn;
    recent = recent.filter((at) => now() - at < 60_000);
    if (recent.length >= DRAWN_A_MINUTE) return null;
    const png = await draw(card);
    recent.push(now());
    kept.set(key, png);
    return png;
  }

  return (card) => {
    const turn = queue.then(() => drawOnce(JSON.stringify(card), card));
    queue = turn.catch(() => null);
    return turn;
  };
}
