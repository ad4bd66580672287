import { sql, type Transaction } from '@throwdown/database';
import type { RecordedEvent } from '@throwdown/event-log';
import type { MatchEvent } from '@throwdown/kernel';

/** Signalled when what waits for a player may have changed. */
export function movesTopic(playerId: string): string {
  return `moves/${playerId}`;
}

/** A sealed throw or a concession concerns that player alone. Anything else concerns all who were still in the match. */
export async function wakePlayers(
  tx: Transaction,
  events: readonly RecordedEvent<MatchEvent>[],
): Promise<string[]> {
  const named = events.flatMap(({ type, data }) =>
    type === 'ThrowSealed' || type === 'PlayerConceded' || type === 'PlayerEliminated' ? data.playerId : [],
  );
  const matchIds = new Set(
    events.flatMap(({ type, streamId }) =>
      type === 'ThrowSealed' || type === 'PlayerConceded' ? [] : streamId,
    ),
  );
  const seats =
    matchIds.size === 0
      ? []
      : await tx.query<{ playerId: string }>(sql`
          select distinct player_id from match_seats where match_id = any(${[...matchIds]}::text[]) and not eliminated`);
  return [...named, ...seats.map(({ playerId }) => playerId)].map(movesTopic);
}
