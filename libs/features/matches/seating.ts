import { inGroups, type Queryable, sql } from '@throwdown/database';
import type { Context } from '@throwdown/graphql';
import { nameKey } from '@throwdown/leagues';
import type { Match } from '@throwdown/referee';
import { query } from '@throwdown/runtime';

/** For each player, the ids of those who were merged into them. Matches keep the ids they began with. */
export async function formerIdsOf(db: Queryable, playerIds: readonly string[]): Promise<string[][]> {
  const rows = await db.query<{ id: string; mergedInto: string }>(
    sql`select id, merged_into from players where merged_into = any(${playerIds}::text[]) order by id`,
  );
  return inGroups(playerIds, rows, (row) => row.mergedInto).map((group) => group.map(({ id }) => id));
}

export const FormerIds = query(({ db }, playerIds: readonly string[]) => formerIdsOf(db, playerIds));

/** Every id under which someone in a league with this in their name may sit in a match. */
export const IdsNamed = query(
  async ({ db }, { leagueId, search }: { leagueId: string; search: string }): Promise<string[]> => {
    const rows = await db.query<{ id: string }>(sql`
    select seat.id from players seat join players p on p.id = coalesce(seat.merged_into, seat.id)
    where seat.league_id = ${leagueId} and not p.erased and strpos(p.name_key, ${nameKey(search)}) > 0`);
    return rows.map(({ id }) => id);
  },
);

/** The id under which each player sits in a match, or else their own. The usual case costs no statement. */
export async function seatIdsIn(
  db: Queryable,
  match: Match,
  playerIds: readonly string[],
): Promise<readonly string[]> {
  if (playerIds.every((id) => match.seats.has(id))) return playerIds;
  const formerIds = await formerIdsOf(db, playerIds);
  return playerIds.map(
    (id, index) => [id, ...(formerIds[index] ?? [])].find((each) => match.seats.has(each)) ?? id,
  );
}

/** Like `seatIdsIn`, for resolvers. Null if they are not in the match. */
export async function findSeatId(context: Context, match: Match, playerId: string): Promise<string | null> {
  if (match.seats.has(playerId)) return playerId;
  return (await context.load(FormerIds, playerId)).find((id) => match.seats.has(id)) ?? null;
}

export async function viewerSeatId(
  context: Context,
  { leagueId, state }: { leagueId: string; state: Match },
): Promise<string | null> {
  const playerId = (await context.caller()).players.get(leagueId);
  return playerId === undefined ? null : findSeatId(context, state, playerId);
}
