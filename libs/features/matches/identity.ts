import { sql } from '@throwdown/database';
import type { Unit } from '@throwdown/event-log';
import { refuse } from '@throwdown/kernel';
import { BLANKED, type CheckMerge, type Forget, idsOfPlayer, proseIn } from '@throwdown/leagues';

export const forget: Forget = async (unit, { accountId }) => {
  await unit.query(
    sql`update reasons set text = ${BLANKED} where league_id = ${unit.leagueId} and account_id = ${accountId}`,
  );
};

export const prose = [
  proseIn('MATCH_TITLE', { table: 'match_titles', key: 'match_id', column: 'title' }),
  proseIn('REASON', { table: 'reasons', key: 'id', column: 'text' }),
];

/** Where a player has ever sat, void matches aside, under any of their ids. The log is asked, since the list may be behind. */
export function seatsEverOf(unit: Unit, playerId: string): Promise<{ matchId: string; seatId: string }[]> {
  return unit.query(sql`
    select e.stream_id as match_id, seat.id as seat_id from ${idsOfPlayer(sql`${playerId}`)} seat, events e
    where e.league_id = ${unit.leagueId} and e.type = 'MatchStarted' and jsonb_exists(e.data::jsonb->'playerIds', seat.id)
      and not exists (select from events where stream_id = e.stream_id and type = 'MatchVoided')`);
}

/** One person cannot have two seats in a match. */
export const checkMerge: CheckMerge = async (unit, player, duplicate) => {
  const played = new Set((await seatsEverOf(unit, player.id)).map(({ matchId }) => matchId));
  if (!(await seatsEverOf(unit, duplicate.id)).some(({ matchId }) => played.has(matchId))) return null;
  const message = `${player.name} and ${duplicate.name} have been in the same match. If they are one person, void it first.`;
  return refuse('HAVE_MET', message, 'duplicateId');
};
