import { ResolveField, Resolver } from '@nestjs/graphql';
import { type Connection, type Context, type PageArgs, pageOf, readPage } from '@throwdown/graphql';
import { type Player, Players } from '@throwdown/leagues';
import { type LoadedMatch, Matches } from '@throwdown/matches';
import { currentRound } from '@throwdown/referee';
import { type Conduct, roundAsSeenBy, type TeamRound, Words } from './pledges/conduct';
import type { Message } from './messages/messages';
import { isStillIn, ownStints, type Reader, viewerAsReader } from './reader';
import {
  isMember,
  membersOf,
  type Roster,
  Rosters,
  type Standing,
  standingIn,
  type Team,
  whipOf,
} from './teams/teams';
import { messagesIn } from './messages/viewing';

interface View {
  readonly team: Roster;
  readonly match: LoadedMatch;
  readonly reader: Reader | null;
  readonly standing: Standing;
}

async function viewOf(context: Context, { id, matchId }: Team): Promise<View> {
  const [team, match] = await Promise.all([context.load(Rosters, id), context.load(Matches, matchId)]);
  if (!team || !match) throw new Error(`Team ${id} has lost its game.`);
  const reader = await viewerAsReader(context, match);
  return { team, match, reader, standing: standingIn(team, match.state, reader) };
}

/** Pages seats, which for anyone but a member are none. */
async function pageOfSeats(
  context: Context,
  { standing }: View,
  seats: readonly { playerId: string }[],
  args: PageArgs,
): Promise<Connection<Player>> {
  const shown = isMember(standing) ? seats : [];
  const found = await Promise.all(shown.map(({ playerId }) => context.load(Players, playerId)));
  const players = found.flatMap((player) => player ?? []).sort((a, b) => (a.id < b.id ? -1 : 1));
  return pageOf(players, readPage(args, 'string'), ({ id }) => [id]);
}

@Resolver('Team')
export class TeamResolver {
  @ResolveField()
  async viewerStanding(team: Team, _: unknown, context: Context): Promise<Standing> {
    return (await viewOf(context, team)).standing;
  }

  @ResolveField()
  async whip(source: Team, _: unknown, context: Context): Promise<Player | null> {
    const { team, match, standing } = await viewOf(context, source);
    const whipId = isMember(standing) ? whipOf(team, match.state) : null;
    return whipId === null ? null : context.load(Players, whipId);
  }

  @ResolveField()
  async inviter(source: Team, _: unknown, context: Context): Promise<Player | null> {
    const { team, reader, standing } = await viewOf(context, source);
    const invitation = team.invitations.find(({ playerId }) => playerId === reader?.seatId);
    return invitation && standing === 'INVITED' ? context.load(Players, invitation.inviterId) : null;
  }

  @ResolveField()
  async members(team: Team, args: PageArgs, context: Context): Promise<Connection<Player>> {
    const view = await viewOf(context, team);
    return pageOfSeats(context, view, membersOf(view.team, view.match.state), args);
  }

  @ResolveField()
  async invited(team: Team, args: PageArgs, context: Context): Promise<Connection<Player>> {
    const view = await viewOf(context, team);
    const waiting = view.team.invitations.filter(({ playerId }) => isStillIn(view.match.state, playerId));
    return pageOfSeats(context, view, waiting, args);
  }

  @ResolveField()
  async messages(team: Team, args: PageArgs, context: Context): Promise<Connection<Message>> {
    const { match, reader, team: roster } = await viewOf(context, team);
    // A page of open teams should not cost a statement each.
    if (ownStints(roster.stints, reader).length === 0)
      return pageOf<Message>([], readPage(args, 'string'), () => []);
    return messagesIn(context, match, { place: 'TEAM', teamId: team.id }, args);
  }

  @ResolveField()
  async round(
    source: Team,
    { number }: { number?: number | null },
    context: Context,
  ): Promise<TeamRound | null> {
    const { team, match, reader } = await viewOf(context, source);
    const round = number ?? currentRound(match.state);
    if (!reader || ownStints(team.stints, reader).length === 0) return null;
    if (round < 1 || round > currentRound(match.state)) return null;
    return roundAsSeenBy(
      reader,
      team,
      match.state,
      round,
      await context.load(Words, { teamId: team.id, round }),
    );
  }
}

@Resolver('TeamRound')
export class TeamRoundResolver {
  @ResolveField()
  conduct({ conduct }: TeamRound, args: PageArgs): Connection<Conduct> {
    const inOrder = conduct.toSorted((a, b) => (a.playerId < b.playerId ? -1 : 1));
    return pageOf(inOrder, readPage(args, 'string'), ({ playerId }) => [playerId]);
  }
}
