import { awaitProjected } from '@throwdown/consumers';
import { type DomainEvent, type GameId, ok, refuse, type Result } from '@throwdown/kernel';
import type { Platform } from '@throwdown/runtime';
import { Pace } from '@throwdown/threads';
import { ratingsProjection } from './projection';
import { changesBy } from './changes';

/** A rating now and as it would be. Null where the player has none. */
export interface RatingShift {
  readonly game: GameId;
  readonly playerId: string;
  readonly before: number | null;
  readonly after: number | null;
}

const CATCH_UP_MS = 5000;

/**
 * What these events would do to a league's ratings if they were appended now, the greatest shift first. It runs
 * the projection's own calculation and stores nothing. Call it outside any unit of work.
 */
export async function previewRatings(
  platform: Platform,
  leagueId: string,
  events: readonly (DomainEvent & { readonly occurredAt?: number })[],
): Promise<Result<RatingShift[]>> {
  const { db, log, clock } = platform;
  const [head = 0] = await log.heads([leagueId]);
  const latest = { epoch: log.epoch, leagueId, position: head };
  if (!(await awaitProjected(platform, [ratingsProjection], latest, CATCH_UP_MS))) {
    return refuse(
      'TABLES_BEHIND',
      'Ratings are still catching up with the latest results. Try again shortly.',
    );
  }
  const dated = events.map((event, index) => ({
    ...event,
    occurredAt: event.occurredAt ?? clock.now(),
    position: head + 1 + index,
  }));
  const { replays } = await changesBy(db, leagueId, dated, new Pace());
  const shifts = replays.flatMap(({ ladder: { game }, before, after }) =>
    [...new Set([...before.keys(), ...after.keys()])].map((playerId) => {
      return {
        game,
        playerId,
        before: before.get(playerId)?.value ?? null,
        after: after.get(playerId)?.value ?? null,
      };
    }),
  );
  const size = ({ before, after }: RatingShift): number => Math.abs((after ?? 0) - (before ?? 0));
  return ok(shifts.filter(({ before, after }) => before !== after).sort((a, b) => size(b) - size(a)));
}
