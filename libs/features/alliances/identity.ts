import type { AdoptGuest } from '@throwdown/accounts';
import { sql } from '@throwdown/database';
import { refuse } from '@throwdown/kernel';
import {
  BLANKED,
  type CheckMerge,
  currentPlayers,
  findPlayers,
  type Forget,
  nameKey,
  type Prose,
  proseIn,
} from '@throwdown/leagues';
import { isStillIn, matchStream, seatsEverOf } from '@throwdown/matches';
import { isOver } from '@throwdown/referee';
import { isPublished } from './pledges/conduct';
import { hasTalk } from './reader';

/** Their words go. Their calls and pledges stay, under no name, as their throws do. */
export const forget: Forget = async (unit, person) => {
  const theirs = sql`any(${person.playerIds}::text[])`;
  for (const statement of [
    sql`delete from message_reports
        where reporter_id = ${theirs} or message_id in (select id from messages where author_id = ${theirs})`,
    sql`update messages set text = null, author_account_id = null where author_id = ${theirs}`,
    sql`update messages set recipient_account_id = null where recipient_id = ${theirs}`,
    sql`update team_stints set account_id = null where player_id = ${theirs}`,
    sql`update teams set name = ${BLANKED}, name_key = ${BLANKED} where league_id = ${unit.leagueId} and founder_id = ${theirs}`,
    sql`delete from chat_mutes where player_id = ${theirs}`,
    sql`delete from team_invitations where player_id = ${theirs}`,
    sql`delete from mutes where league_id = ${unit.leagueId}
        and (player_id = ${theirs} or account_id in (select account_id from ${currentPlayers} p where asked_id = ${theirs}))`,
  ]) {
    await unit.query(statement);
  }
};

/** Private talk is tied to the account, and here the person behind both is the same. */
export const adoptGuest: AdoptGuest = async (unit, { guestId, accountId }) => {
  const here = sql`league_id = ${unit.leagueId}`;
  for (const statement of [
    sql`update team_stints set account_id = ${accountId}
        where account_id = ${guestId} and team_id in (select id from teams where ${here})`,
    sql`update messages set author_account_id = ${accountId} where ${here} and author_account_id = ${guestId}`,
    sql`update messages set recipient_account_id = ${accountId} where ${here} and recipient_account_id = ${guestId}`,
  ]) {
    await unit.query(statement);
  }
};

const teamNames = proseIn('TEAM_NAME', { table: 'teams', key: 'id', column: 'name' });

const publishedTeamNames: Prose = {
  kind: teamNames.kind,
  async read({ db, log }, leagueId) {
    const teams = await db.query<{ key: string; text: string; matchId: string }>(
      sql`select id as key, name as text, match_id from teams where league_id = ${leagueId}`,
    );
    const matches = await log.load(
      matchStream,
      teams.map(({ matchId }) => matchId),
    );
    return teams.filter((_, at) => matches[at]?.state && isPublished(matches[at].state));
  },
  async replace(unit, old, name) {
    await unit.query(sql`update teams set name_key = ${nameKey(name)} where id = ${old.key}`);
    return teamNames.replace(unit, old, name);
  },
};

/** Private talk is left out: even a count of its mentions would let an organizer search it for any word. */
export const prose: readonly Prose[] = [
  proseIn(
    'MESSAGE',
    { table: 'messages', key: 'id', column: 'text' },
    sql`(team_id is null and recipient_id is null) or id in (select message_id from message_reports where not settled)`,
  ),
  proseIn('REPORT_REASON', { table: 'message_reports', key: 'id', column: 'reason' }),
  publishedTeamNames,
];

/**
 * A merge of two accounts hands the duplicate's seats to the other, whose allies would be talking to a stranger. It is
 * refused whether or not they have any, since the refusal goes to an organizer.
 */
export const checkMerge: CheckMerge = async (unit, player, duplicate) => {
  const [kept, gone] = await findPlayers(unit, [player.id, duplicate.id]);
  if (!kept?.accountId || !gone?.accountId) return null;
  for (const { matchId, seatId, mayBeInPlay } of await seatsEverOf(unit, duplicate.id)) {
    const match = mayBeInPlay && (await unit.load(matchStream, matchId));
    if (!match || !hasTalk(match) || isOver(match) || !isStillIn(match, seatId)) continue;
    const message = `${duplicate.name} is playing a Diplomatic game under another account. Merge them once they are out.`;
    return refuse('STILL_PLAYING', message, 'duplicateId');
  }
  return null;
};
