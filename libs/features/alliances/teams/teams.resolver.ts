import {
  type Connection,
  type Context,
  implement,
  type PageArgs,
  pageOf,
  readPage,
  toConnection,
} from '@throwdown/graphql';
import { nameKey, type Player, Players } from '@throwdown/leagues';
import { isStillIn, type LoadedMatch } from '@throwdown/matches';
import { currentRound } from '@throwdown/referee';
import { viewerMutes } from '../messages/mutes';
import { HasPrivateTalk } from '../private-talk';
import { canAct, ownStints, viewerAsReader } from '../reader';
import { SeatedCount, SeatedPlayers } from './seats';
import { AppointWhip, FoundTeam, InviteToTeam, JoinTeam, LeaveTeam, ThrowOutOfTeam } from './team-commands';
import { type TeamView, viewOf } from './team-view';
import {
  byName,
  isMember,
  membersOf,
  type Roster,
  Rosters,
  type Seats,
  standingIn,
  type Team,
  TeamIdsOfSeats,
  TeamsInRound,
  whipOf,
} from './teams';

declare module '@throwdown/graphql' {
  interface Models {
    Team: Team;
  }
}

function seatsStillIn({ id, leagueId, state }: LoadedMatch, exceptId?: string): Seats {
  const seatIds = state.terms.playerIds.filter((seatId) => isStillIn(state, seatId) && seatId !== exceptId);
  return { leagueId, matchId: id, seatIds };
}

/** The teams that the viewer has a part in, less invitations from people they have muted. */
async function ownTeams(context: Context, match: LoadedMatch): Promise<Roster[]> {
  const reader = await viewerAsReader(context, match);
  if (!reader || !(await context.load(HasPrivateTalk, { leagueId: match.leagueId, matchId: match.id })))
    return [];
  const ids = await context.query(TeamIdsOfSeats, {
    leagueId: match.leagueId,
    matchId: match.id,
    seatIds: [reader.seatId],
  });
  const rosters = await Promise.all(ids.map((id) => context.load(Rosters, id)));
  const muted = new Set((await viewerMutes(context, match.leagueId)).map(({ id }) => id));
  return rosters.flatMap((team) => {
    if (!team) return [];
    if (ownStints(team.stints, reader).length > 0) return [team];
    const invitation = team.invitations.find(({ playerId }) => playerId === reader.seatId);
    const invited = canAct(match.state, reader) && standingIn(team, match.state, reader) === 'INVITED';
    return invited && !muted.has(invitation?.inviterId ?? '') ? [team] : [];
  });
}

/** Pages seats, which for anyone but a member are none. */
async function pageOfSeats(
  context: Context,
  { standing }: TeamView,
  seats: readonly { playerId: string }[],
  args: PageArgs,
): Promise<Connection<Player>> {
  const shown = isMember(standing) ? seats : [];
  const found = await Promise.all(shown.map(({ playerId }) => context.load(Players, playerId)));
  const players = found.flatMap((player) => player ?? []).sort((a, b) => (a.id < b.id ? -1 : 1));
  return pageOf(players, readPage(args, 'string'), ({ id }) => [id]);
}

export const teamsResolvers = implement('teams.graphql', import.meta.url, {
  Talk: {
    async teams(match, args, context) {
      const teams = await ownTeams(context, match);
      teams.sort((a, b) => (byName(a).join(' ') < byName(b).join(' ') ? -1 : 1));
      return pageOf(teams, readPage(args, 'string', 'string'), byName);
    },
    team: async (match, { id }, context) => (await ownTeams(context, match)).find((team) => team.id === id),
    async openTeams(match, args, context) {
      const page = readPage(args, 'string', 'string');
      if (!canAct(match.state, await viewerAsReader(context, match))) return pageOf<Team>([], page, byName);
      const round = currentRound(match.state);
      const teams = await context.query(TeamsInRound, { ...seatsStillIn(match), round, joinable: true });
      const search = nameKey(args.search ?? '');
      const named = teams.filter((team) => team.nameKey.includes(search));
      return pageOf(named, page, byName);
    },
    async players(match, args, context) {
      const page = readPage(args, 'string', 'string');
      const reader = await viewerAsReader(context, match);
      if (!canAct(match.state, reader)) return pageOf<Player>([], page, byName);
      const search = { ...seatsStillIn(match, reader.seatId), search: args.search ?? '' };
      const rows = await context.query(SeatedPlayers, { ...search, ...page });
      const count = (): Promise<number> => context.query(SeatedCount, search);
      return toConnection(rows, page, (player) => [player.nameKey, player.id], count);
    },
  },
  Team: {
    __load: Rosters,
    viewerStanding: async (team, _, context) => (await viewOf(context, team)).standing,
    async whip(source, _, context) {
      const { team, match, standing } = await viewOf(context, source);
      const whipId = isMember(standing) ? whipOf(team, match.state) : null;
      return whipId === null ? null : context.load(Players, whipId);
    },
    async inviter(source, _, context) {
      const { team, reader, standing } = await viewOf(context, source);
      const invitation = team.invitations.find(({ playerId }) => playerId === reader?.seatId);
      return invitation && standing === 'INVITED' ? context.load(Players, invitation.inviterId) : null;
    },
    async members(team, args, context) {
      const view = await viewOf(context, team);
      return pageOfSeats(context, view, membersOf(view.team, view.match.state), args);
    },
    async invited(team, args, context) {
      const view = await viewOf(context, team);
      const waiting = view.team.invitations.filter(({ playerId }) => isStillIn(view.match.state, playerId));
      return pageOfSeats(context, view, waiting, args);
    },
  },
  Mutation: {
    teamFound: FoundTeam,
    teamInvite: InviteToTeam,
    teamJoin: JoinTeam,
    teamLeave: LeaveTeam,
    teamThrowOut: ThrowOutOfTeam,
    teamAppointWhip: AppointWhip,
  },
});
