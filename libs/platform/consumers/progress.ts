import type { Position } from '@throwdown/event-log';
import { readCheckpoints } from './checkpoints';
import type { Projection } from './consumer';
import { type ConsumerParts, projectedTopic } from './projector';

/** The position that every one of a league's read tables has reached. */
export async function projectedPosition(
  { db, log }: ConsumerParts,
  projections: readonly Projection[],
  leagueId: string,
): Promise<number> {
  const stored = await readCheckpoints(db, leagueId);
  return Math.min(
    ...projections.map(({ name, version }) => {
      const at = stored.get(name);
      // The rows of an older version are about to be made again, and may lack what this one stores.
      return at?.epoch === log.epoch && at.version >= version ? at.position : 0;
    }),
  );
}

/** Waits until the read tables show a position. False if time ran out first, or the position is of another epoch. */
export async function awaitProjected(
  parts: ConsumerParts,
  projections: readonly Projection[],
  { epoch, leagueId, position }: Position,
  timeoutMs: number,
): Promise<boolean> {
  if (epoch !== parts.log.epoch) return false;
  let wake: () => void = () => undefined;
  let late = false;
  const stop = parts.signals.on(projectedTopic(leagueId), () => wake());
  const timer = setTimeout(() => {
    late = true;
    wake();
  }, timeoutMs);
  try {
    while (!late) {
      const changed = new Promise<void>((resolve) => (wake = resolve));
      if ((await projectedPosition(parts, projections, leagueId)) >= position) return true;
      await changed;
    }
    return false;
  } finally {
    stop();
    clearTimeout(timer);
  }
}
