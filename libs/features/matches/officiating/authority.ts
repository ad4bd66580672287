import { type Caller, LEAGUE_IS_KEY } from '@throwdown/access';
import { inGroups, type Queryable } from '@throwdown/database';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { formerIdsOf, type Organizer, organizersOf, scorekeepersOf } from '@throwdown/leagues';
import type { Match } from '@throwdown/referee';
import { lookup } from '@throwdown/runtime';

/** An organizer or a scorekeeper, with every id under which they may sit in a match. */
interface Official extends Pick<Organizer, 'id' | 'leagueId'> {
  readonly playerIds: readonly string[];
  readonly organizes: boolean;
}

export async function officialsOf(db: Queryable, leagueIds: readonly string[]): Promise<Official[]> {
  const all = [
    ...(await organizersOf(db, leagueIds)).map((organizer) => ({ ...organizer, organizes: true })),
    ...(await scorekeepersOf(db, leagueIds)).map(({ accountId, leagueId, id }) => ({
      id: accountId ?? '',
      leagueId,
      playerId: id,
      organizes: false,
    })),
  ];
  const formerIds = await formerIdsOf(
    db,
    all.map(({ playerId }) => playerId ?? ''),
  );
  return all.map(({ id, leagueId, playerId, organizes }, index) => ({
    id,
    leagueId,
    organizes,
    playerIds: playerId === null ? [] : [playerId, ...(formerIds[index] ?? [])],
  }));
}

export const Officials = lookup(LEAGUE_IS_KEY, async ({ db }, leagueIds: readonly string[]) =>
  inGroups(leagueIds, await officialsOf(db, leagueIds), ({ leagueId }) => leagueId),
);

/** Whether anyone could rule in this seat's favour. Practice has no organizer, and none may side with themselves. */
export function canBeHeard(seatId: string, officials: readonly Official[]): boolean {
  return officials.some(({ playerIds }) => !playerIds.includes(seatId));
}

/** Whether this official may rule on a match. If so, gives their own seat in it, which is usually null. */
export function checkAuthority(
  caller: Caller,
  match: Match,
  officials: readonly Official[],
): Result<string | null> {
  const seatOf = ({ playerIds }: Official): string | undefined => playerIds.find((id) => match.seats.has(id));
  const own = officials.find(({ id }) => id === caller.accountId);
  const seatId = (own && seatOf(own)) ?? null;
  const isOnlyChoice =
    own?.organizes && officials.every((official) => !official.organizes || seatOf(official));
  if (seatId === null || isOnlyChoice) return ok(seatId);
  return refuse('OWN_MATCH', 'You play in this match, so an organizer who does not must do that.');
}
