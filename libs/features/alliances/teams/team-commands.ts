import { insertRows, sql } from '@throwdown/database';
import { newId } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse, type Refused, type Result } from '@throwdown/kernel';
import { nameKey } from '@throwdown/leagues';
import { ofMatch } from '@throwdown/matches';
import { currentRound } from '@throwdown/referee';
import { command, readLine } from '@throwdown/runtime';
import {
  type Act,
  announce,
  asSeated,
  checkStillIn,
  inTeam,
  memberIds,
  ofTeam,
  seatsStillIn,
  talkTopics,
  type TeamAct,
  type TeamChanged,
  teamCommand,
  type TeamRef,
  wake,
} from '../acting';
import { LIMITS } from '../limits';
import { addMessage } from '../messages/messages';
import { isMember } from './teams';
import { addWords } from '../pledges/pledge-commands';

const NOT_IN_TEAM = refuse('NOT_A_MEMBER', 'That player is not in this team.', 'playerId');

async function enlist(act: Act, teamId: string): Promise<Refused | void> {
  const { unit, matchId, match, actor } = act;
  const others = await unit.query(sql`
    select from team_stints where match_id = ${matchId} and player_id = ${actor.seatId} and left_seq is null`);
  if (others.length >= LIMITS.teamsAtOnce) {
    return refuse('LIMIT_REACHED', `You can be in ${LIMITS.teamsAtOnce} teams at once. Leave one first.`);
  }
  const { seatId: playerId, accountId } = actor;
  await unit.query(
    insertRows('team_stints', [{ teamId, matchId, playerId, accountId, joinedRound: currentRound(match) }]),
  );
  await addMessage(act, { kind: 'JOINED', teamId });
}

async function endStint({ unit, match, team }: TeamAct, seatId: string, thrownOut: boolean): Promise<void> {
  await unit.query(sql`
    update team_stints
    set left_seq = nextval('talk_order'), left_round = ${currentRound(match)}, thrown_out = ${thrownOut}
    where team_id = ${team.id} and player_id = ${seatId} and left_seq is null`);
}

/** A call lapses for whoever goes. A pledge lapses only for one who is made to. */
async function discharge(act: TeamAct, memberId: string, kind: 'LEFT' | 'THROWN_OUT'): Promise<void> {
  await addWords(act, 'CALL', [{ memberId, choice: null }]);
  if (kind === 'THROWN_OUT') await addWords(act, 'PLEDGE', [{ memberId, choice: null }]);
  await addMessage(act, { kind, teamId: act.team.id, authorId: memberId });
  await endStint(act, memberId, kind === 'THROWN_OUT');
}

async function dropInvitation({ unit, team }: TeamAct, seatId: string): Promise<boolean> {
  const dropped = await unit.query(
    sql`delete from team_invitations where team_id = ${team.id} and player_id = ${seatId} returning team_id`,
  );
  return dropped.length > 0;
}

export const FoundTeam = command('PLAYER', ofMatch, (platform, input: Schema.TeamFoundInput, caller) =>
  asSeated(platform, input.matchId, caller, 'acts', async (act): Promise<Result<TeamChanged>> => {
    const { unit, matchId, actor } = act;
    const name = checkStillIn(act) ?? readLine(input.name, 'name', LIMITS.teamNameLength);
    if (!name.ok) return name;
    const open = input.open ?? false;
    const team = { id: newId(), matchId, name: name.value, nameKey: nameKey(name.value), open };
    // Only open teams can clash: a refusal must not give away the name of a secret one.
    const [had] = await unit.query<{ founded: number; namesakes: number }>(sql`
      select count(*) filter (where founder_id = ${actor.seatId}) as founded,
        count(*) filter (where open and name_key = ${team.nameKey}) as namesakes
      from teams where match_id = ${matchId}`);
    if (open && had?.namesakes) return refuse('NAME_TAKEN', 'An open team already has that name.', 'name');
    if ((had?.founded ?? 0) >= LIMITS.teamsFounded) {
      return refuse('LIMIT_REACHED', `You can found ${LIMITS.teamsFounded} teams in one game.`);
    }
    await unit.query(insertRows('teams', [{ ...team, leagueId: unit.leagueId, founderId: actor.seatId }]));
    const refused = await enlist(act, team.id);
    if (refused) return refused;
    wake({ unit, matchId }, [actor.seatId]);
    if (open) unit.signal(talkTopics.everyone(matchId));
    return ok({ teamId: team.id, talkId: matchId });
  }),
);

export const InviteToTeam = teamCommand('WHIP', async (act, input: Schema.TeamInviteInput) => {
  const { unit, team, matchId, actor } = act;
  if (input.playerIds.length === 0) return refuse('BLANK', 'Choose someone to invite.', 'playerIds');
  const seats = await seatsStillIn(act, input.playerIds, 'playerIds');
  if (!seats.ok) return seats;
  const taken = new Set([...memberIds(act), ...team.invitations.map(({ playerId }) => playerId)]);
  const invited = [...new Set(seats.value)].filter((seatId) => !taken.has(seatId));
  if (taken.size + invited.length > LIMITS.members) {
    return refuse('LIMIT_REACHED', `A team can have ${LIMITS.members} members and invitations.`, 'playerIds');
  }
  const rows = invited.map((playerId) => ({ teamId: team.id, matchId, playerId, inviterId: actor.seatId }));
  await unit.query(insertRows('team_invitations', rows));
  return announce(act, invited);
});

export const JoinTeam = teamCommand('ANYONE', async (act, { teamId }: TeamRef) => {
  const { team, standing, actor } = act;
  if (isMember(standing)) return refuse('ALREADY_A_MEMBER', 'You are in this team already.');
  const past = team.stints.filter(({ playerId }) => playerId === actor.seatId);
  if (standing !== 'INVITED' && (!team.open || past.at(-1)?.thrownOut)) {
    return refuse('NOT_INVITED', 'You need an invitation from the whip to come back.');
  }
  if (past.length >= LIMITS.joinsOfOneTeam) {
    return refuse('LIMIT_REACHED', `You can join one team ${LIMITS.joinsOfOneTeam} times.`);
  }
  if (memberIds(act).length >= LIMITS.members) {
    return refuse('LIMIT_REACHED', `This team is full: it has ${LIMITS.members} members.`);
  }
  await dropInvitation(act, actor.seatId);
  // The seat may have been a member under an account that has since lost it.
  await endStint(act, actor.seatId, false);
  return enlist(act, teamId);
});

/** Also declines an invitation. */
export const LeaveTeam = command('PLAYER', ofTeam, async (platform, { teamId }: TeamRef, caller) => {
  const left = await inTeam(platform, teamId, caller, 'ANYONE', async (act) => {
    if (isMember(act.standing)) return discharge(act, act.actor.seatId, 'LEFT');
    if (await dropInvitation(act, act.actor.seatId)) return;
    return refuse('NOT_A_MEMBER', 'You are not in this team.');
  });
  return left.ok ? ok({ ...left.value, teamId: null }) : left;
});

/** Also takes an invitation back. */
export const ThrowOutOfTeam = teamCommand('WHIP', async (act, { playerId }: Schema.TeamMemberInput) => {
  const seats = await seatsStillIn(act, [playerId], 'playerId');
  if (!seats.ok) return seats;
  const [seatId = playerId] = seats.value;
  if (seatId === act.actor.seatId)
    return refuse('SAME_PLAYER', 'To go yourself, leave the team.', 'playerId');
  if (memberIds(act).includes(seatId)) return discharge(act, seatId, 'THROWN_OUT');
  return (await dropInvitation(act, seatId)) ? wake(act, [seatId]) : NOT_IN_TEAM;
});

export const AppointWhip = teamCommand('WHIP', async (act, { teamId, playerId }: Schema.TeamMemberInput) => {
  const seats = await seatsStillIn(act, [playerId], 'playerId');
  if (!seats.ok) return seats;
  const [seatId = playerId] = seats.value;
  if (!memberIds(act).includes(seatId)) return NOT_IN_TEAM;
  await act.unit.query(sql`
      update team_stints set appointed_seq = nextval('talk_order')
      where team_id = ${teamId} and player_id = ${seatId} and left_seq is null`);
  await addMessage(act, { kind: 'MADE_WHIP', teamId, authorId: seatId });
  return undefined;
});
