import { LEAGUE_IN_KEY } from '@throwdown/access';
import { type Queryable, type Sql, sql } from '@throwdown/database';
import { DAY } from '@throwdown/kernel';
import { currentPlayers, idsOfPlayer } from '@throwdown/leagues';
import type { Match } from '@throwdown/referee';
import { query } from '@throwdown/runtime';
import { LIMITS } from '../limits';

/** One player's end of a chat. Both ids are those of seats. */
export interface ChatSide {
  readonly leagueId: string;
  readonly matchId: string;
  readonly seatId: string;
  readonly opponentId: string;
}

export function isChatOpen({ endedAt }: Match, now: number): boolean {
  return endedAt === null || now < endedAt + LIMITS.floorDaysAfterEnd * DAY;
}

function inThisMatch({ matchId, seatId }: ChatSide): Sql {
  return sql`chat_mutes where match_id = ${matchId} and player_id = ${seatId}`;
}

/** It goes by the seat's account, so that a link keeps to what its player chose while signed in. */
function inThisLeague({ leagueId, seatId, opponentId }: ChatSide): Sql {
  return sql`mutes where league_id = ${leagueId}
    and account_id = (select account_id from ${currentPlayers} p where asked_id = ${seatId})
    and player_id in ${idsOfPlayer(sql`(select id from ${currentPlayers} p where asked_id = ${opponentId})`)}`;
}

export async function hasMuted(db: Queryable, side: ChatSide): Promise<boolean> {
  const found = await db.query(
    sql`select from ${inThisMatch(side)} union all select from ${inThisLeague(side)}`,
  );
  return found.length > 0;
}

export async function unmute(db: Queryable, side: ChatSide): Promise<void> {
  await db.query(sql`delete from ${inThisMatch(side)}`);
  await db.query(sql`delete from ${inThisLeague(side)}`);
}

export const ChatIsMuted = query(LEAGUE_IN_KEY, ({ db }, side: ChatSide) => hasMuted(db, side));
