import { checkpointOf } from '@throwdown/consumers';
import { sql } from '@throwdown/database';
import type { Unit } from '@throwdown/event-log';
import { refuse } from '@throwdown/kernel';
import { BLANKED, type CheckMerge, type Forget, idsOfPlayer, proseIn } from '@throwdown/leagues';
import { matchListProjection } from './lists/list.projection';

export const forget: Forget = async (unit, { accountId }) => {
  await unit.query(
    sql`update reasons set text = ${BLANKED} where league_id = ${unit.leagueId} and account_id = ${accountId}`,
  );
};

export const prose = [
  proseIn('MATCH_TITLE', { table: 'match_titles', key: 'match_id', column: 'title' }),
  proseIn('REASON', { table: 'reasons', key: 'id', column: 'text' }),
];

interface PastSeat {
  readonly matchId: string;
  readonly seatId: string;
  /** False if the match is certainly over. */
  readonly mayBeInPlay: boolean;
}

/**
 * Where a player has ever sat, void matches aside, under any of their ids. The list may be behind, so the log is
 * asked for what has happened since: in the same statement, which sees the list and its checkpoint at one moment.
 */
export function seatsEverOf(unit: Unit, playerId: string): Promise<PastSeat[]> {
  return unit.query(sql`
    with seen as materialized (select ${checkpointOf(unit.leagueId, matchListProjection.name)} as position),
    own as materialized (select id from ${idsOfPlayer(sql`${playerId}`)} ids),
    since as materialized (
      select stream_id, type, data from events
      where league_id = ${unit.leagueId} and position > (select position from seen)
        -- With one bound the planner expects a third of the log, and reads all of it.
        and position <= (select position from league_heads where league_id = ${unit.leagueId})
        and type in ('MatchStarted', 'RecordCorrected', 'MatchVoided')
    )
    select * from (
      select s.match_id, own.id as seat_id,
        m.status = 'IN_PLAY' or s.match_id in (select stream_id from since) as may_be_in_play
      from own, lateral (select match_id from match_seats where player_id = own.id offset 0) s,
        lateral (select status, position from match_list where match_id = s.match_id limit 1) m
      where m.status <> 'VOID' and m.position <= (select position from seen)
      union all
      select stream_id, own.id, true from own, since
      where type = 'MatchStarted' and jsonb_exists(data::jsonb->'playerIds', own.id)
    ) seats where match_id not in (select stream_id from since where type = 'MatchVoided')`);
}

/** One person cannot have two seats in a match. */
export const checkMerge: CheckMerge = async (unit, player, duplicate) => {
  const played = new Set((await seatsEverOf(unit, player.id)).map(({ matchId }) => matchId));
  if (!(await seatsEverOf(unit, duplicate.id)).some(({ matchId }) => played.has(matchId))) return null;
  const message = `${player.name} and ${duplicate.name} have been in the same match. If they are one person, void it first.`;
  return refuse('HAVE_MET', message, 'duplicateId');
};
