import { LINK_ONLY } from '@throwdown/access';
import { Throttle } from '@throwdown/database';
import type { Unit, Written } from '@throwdown/event-log';
import { MINUTE, ok, refuse, type Refused, type Result } from '@throwdown/kernel';
import { isStillIn, NO_SUCH_MATCH, seatIdsIn, turnOf } from '@throwdown/matches';
import { isOver, type Match } from '@throwdown/referee';
import {
  type Actor,
  command,
  type LeagueFinder,
  type Platform,
  type WritingCommand,
} from '@throwdown/runtime';
import { whenTeamChanges } from './hooks';
import { LIMITS } from './limits';
import { hasTalk, type Reader, readerAt } from './reader';
import {
  findRosters,
  findTeam,
  isMember,
  membersOf,
  type Roster,
  type Standing,
  standingIn,
} from './teams/teams';

const rates = new Throttle<{ accountId: string; leagueId: string; kind: string }>('talk_rates');

/** Also the answer about a team that the caller may not know of. */
const NO_SUCH_TEAM = refuse('NOT_FOUND', 'There is no such team.', 'teamId');

/** Each seat has its own topic, so that not even the timing of private talk reaches anyone else. */
export const talkTopics = {
  /** A reveal, or a new open team. */
  everyone: (matchId: string): string => `talk/${matchId}`,
  floor: (matchId: string): string => `floor/${matchId}`,
  seat: (matchId: string, seatId: string): string => `talk/${matchId}:${seatId}`,
};

/** A seated player, doing something under their league's lock. */
export interface Act {
  readonly platform: Platform;
  readonly unit: Unit;
  readonly match: Match;
  readonly matchId: string;
  readonly actor: Reader;
}

export interface TeamAct extends Act {
  readonly team: Roster;
  readonly standing: Standing;
}

export interface TeamRef {
  readonly teamId: string;
}

/** The ids that a payload's `talk` and `team` follow. */
export interface TeamChanged extends TeamRef {
  readonly talkId: string;
}

type Rate = 'messages' | 'acts';

/** Counts one use against the account's minute. A refusal of the unit takes it back. */
export async function checkRate(
  { settings }: Platform,
  unit: Unit,
  accountId: string | null,
  kind: Rate,
): Promise<Refused | null> {
  if (settings.RATE_LIMITS === 'off' || accountId === null) return null;
  const { leagueId, now } = unit;
  const key = { accountId, leagueId, kind };
  const most = LIMITS[`${kind}PerMinute`];
  if (await rates.spend(unit, key, { now, limit: most, resetsAt: now + MINUTE })) return null;
  const what = kind === 'messages' ? `send ${most} messages` : `make ${most} changes to teams and talk`;
  const seconds = Math.ceil((await rates.usage(unit, key, now)).waitMs / 1000);
  return refuse('THROTTLED', `You can ${what} a minute. Try again in ${seconds} s.`);
}

export function checkStillIn({ match, actor }: Pick<Act, 'match' | 'actor'>): Refused | null {
  if (isOver(match)) return refuse('MATCH_FINISHED', 'This game is over.');
  return isStillIn(match, actor.seatId) ? null : refuse('ELIMINATED', 'You are out of this game.');
}

/** Checks that the caller has a seat in a game with talk, and counts the act against their rate. */
async function takeSeat(
  platform: Platform,
  unit: Unit,
  matchId: string,
  caller: Actor<'PLAYER'>,
  rate: Rate,
): Promise<Result<Act>> {
  const turn = await turnOf(unit, matchId, caller);
  if (!turn) return NO_SUCH_MATCH;
  const { match, playerId } = turn;
  if (!hasTalk(match))
    return refuse('NOT_IN_THIS_GAME', 'Teams and talk are for Diplomatic RPS, played online.');
  if (caller.link && match.game.bargaining) return LINK_ONLY;
  if (!match.seats.has(playerId)) return refuse('NOT_IN_MATCH', 'You are not playing in this game.');
  const actor = readerAt(match, playerId, caller.accountId);
  return (
    (await checkRate(platform, unit, caller.accountId, rate)) ?? ok({ platform, unit, match, matchId, actor })
  );
}

export function asSeated<Value extends object>(
  platform: Platform,
  matchId: string,
  caller: Actor<'PLAYER'>,
  rate: Rate,
  work: (act: Act) => Promise<Result<Value>>,
): Promise<Written<Value>> {
  return platform.log.append(caller.leagueId, caller, async (unit) => {
    const act = await takeSeat(platform, unit, matchId, caller, rate);
    return act.ok ? work(act.value) : act;
  });
}

type TeamRole = 'ANYONE' | 'MEMBER' | 'WHIP';

/** Checks that a team is of the act's game, and that the actor may do what needs this role in it. */
export function enterTeam(act: Act, team: Roster | null | undefined, role: TeamRole): Result<TeamAct> {
  if (team?.matchId !== act.matchId) return NO_SUCH_TEAM;
  const standing = standingIn(team, act.match, act.actor);
  if (standing === 'OUTSIDER' && !team.open) return NO_SUCH_TEAM;
  const out = checkStillIn(act);
  if (out) return out;
  if (role !== 'ANYONE' && !isMember(standing)) return refuse('NOT_A_MEMBER', 'You are not in this team.');
  if (role === 'WHIP' && standing !== 'WHIP')
    return refuse('NOT_THE_WHIP', "Only the team's whip can do that.");
  return ok({ ...act, team, standing });
}

/** For a command on a team. */
export const ofTeam: LeagueFinder<TeamRef> = {
  missing: NO_SUCH_TEAM,
  secret: true,
  find: async ({ db }, { teamId }) => (await findTeam(db, teamId))?.leagueId ?? null,
};

/** Makes a change to a team, and wakes its members and the actor. */
export function inTeam(
  platform: Platform,
  teamId: string,
  caller: Actor<'PLAYER'>,
  role: TeamRole,
  work: (act: TeamAct) => Promise<Refused | void>,
): Promise<Written<TeamChanged>> {
  return platform.log.append(caller.leagueId, caller, async (unit) => {
    const [team] = await findRosters(unit, [teamId]);
    const seated = team ? await takeSeat(platform, unit, team.matchId, caller, 'acts') : NO_SUCH_TEAM;
    const entered = seated.ok ? enterTeam(seated.value, team, role) : seated;
    if (!entered.ok) return entered;
    const act = entered.value;
    const refused = await work(act);
    if (refused) return refused;
    await announce(act, [act.actor.seatId, ...memberIds(act)]);
    return ok({ teamId, talkId: act.matchId });
  });
}

/** A command that is one change to a team. */
export function teamCommand<Input extends TeamRef>(
  role: TeamRole,
  work: (act: TeamAct, input: Input) => Promise<Refused | void>,
): WritingCommand<Input, TeamChanged> {
  return command('PLAYER', ofTeam, (platform, input: Input, caller) =>
    inTeam(platform, input.teamId, caller, role, (act) => work(act, input)),
  );
}

export function memberIds({ team, match }: TeamAct): string[] {
  return membersOf(team, match).map(({ playerId }) => playerId);
}

export function wake({ unit, matchId }: Pick<Act, 'unit' | 'matchId'>, seatIds: readonly string[]): void {
  for (const seatId of seatIds) unit.signal(talkTopics.seat(matchId, seatId));
}

/** Wakes these seats, and tells any feature that plays for some of them. */
export async function announce(act: Act, seatIds: readonly string[]): Promise<void> {
  wake(act, seatIds);
  const news = { matchId: act.matchId, actorId: act.actor.seatId, seatIds };
  for (const listener of whenTeamChanges.listeners(act.platform)) await listener(act.unit, news);
}

/** The seats of these players, all of whom must still be in the game. */
export async function seatsStillIn(
  { unit, match }: Act,
  playerIds: readonly string[],
  field: string,
): Promise<Result<readonly string[]>> {
  if (playerIds.length > LIMITS.members) {
    return refuse('LIMIT_REACHED', `Name at most ${LIMITS.members} players.`, field);
  }
  const seatIds = await seatIdsIn(unit, match, playerIds);
  const out = playerIds.find((_, at) => !isStillIn(match, seatIds[at] ?? ''));
  if (out === undefined) return ok(seatIds);
  return refuse(
    'NOT_IN_MATCH',
    `The player with the id "${out.slice(0, 40)}" is not in this game, or is out.`,
    field,
  );
}
