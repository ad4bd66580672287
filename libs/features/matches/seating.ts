import { LEAGUE_IN_KEY, playerIn } from '@throwdown/access';
import { type Queryable, sql } from '@throwdown/database';
import type { Context } from '@throwdown/graphql';
import { currentPlayers, FormerPlayers, formerIdsOf, nameKey } from '@throwdown/leagues';
import type { Match } from '@throwdown/referee';
import { query } from '@throwdown/runtime';

/** Every id under which someone in a league with this in their name may sit in a match. */
export const IdsNamed = query(
  LEAGUE_IN_KEY,
  async ({ db }, { leagueId, search }: { leagueId: string; search: string }) => {
    const rows = await db.query<{ id: string }>(sql`
      select asked_id as id from ${currentPlayers} p
      where league_id = ${leagueId} and not erased and strpos(name_key, ${nameKey(search)}) > 0`);
    return rows.map(({ id }) => id);
  },
);

/** Neither eliminated nor on their way out by conceding. */
export function isStillIn(match: Match, seatId: string): boolean {
  return match.seats.has(seatId) && !match.eliminations.has(seatId) && !match.concessions.has(seatId);
}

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
  return (await context.load(FormerPlayers, playerId)).find(({ id }) => match.seats.has(id))?.id ?? null;
}

export async function viewerSeatId(
  context: Context,
  { leagueId, state }: { leagueId: string; state: Match },
): Promise<string | null> {
  const playerId = playerIn(await context.caller(), { leagueId, matchId: state.terms.matchId });
  return playerId === undefined ? null : findSeatId(context, state, playerId);
}
