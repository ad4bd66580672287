import type { Caller } from '@throwdown/access';
import type { Queryable } from '@throwdown/database';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { formerIdsOf, type Organizer, organizersOf } from '@throwdown/leagues';
import type { Match } from '@throwdown/referee';
import { NOT_ORGANIZER, organizes } from '@throwdown/runtime';

/** An organizer, with every id under which they may sit in a match. */
export interface Official extends Pick<Organizer, 'id' | 'leagueId'> {
  readonly playerIds: readonly string[];
}

export async function officialsOf(db: Queryable, leagueIds: readonly string[]): Promise<Official[]> {
  const organizers = await organizersOf(db, leagueIds);
  const formerIds = await formerIdsOf(
    db,
    organizers.map(({ playerId }) => playerId ?? ''),
  );
  return organizers.map(({ id, leagueId, playerId }, index) => ({
    id,
    leagueId,
    playerIds: playerId === null ? [] : [playerId, ...(formerIds[index] ?? [])],
  }));
}

/** Whether the caller may rule on a match. If so, gives their own seat in it, which is usually null. */
export function checkAuthority(
  caller: Caller,
  leagueId: string,
  match: Match,
  officials: readonly Official[],
): Result<string | null> {
  if (!organizes(caller, leagueId)) return NOT_ORGANIZER;
  const seatOf = ({ playerIds }: Official): string | undefined => playerIds.find((id) => match.seats.has(id));
  const own = officials.find(({ id }) => id === caller.accountId);
  const seatId = (own && seatOf(own)) ?? null;
  if (seatId === null || officials.every(seatOf)) return ok(seatId);
  return refuse('OWN_MATCH', 'You play in this match, so an organizer who does not must do that.');
}
