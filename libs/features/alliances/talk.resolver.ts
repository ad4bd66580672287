import { ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import {
  badInput,
  type Connection,
  type Context,
  type PageArgs,
  pageOf,
  readPage,
  toConnection,
} from '@throwdown/graphql';
import { nameKey, type Player } from '@throwdown/leagues';
import { findSeatId, type LoadedMatch, Matches } from '@throwdown/matches';
import { currentRound } from '@throwdown/referee';
import { talkTopics } from './acting';
import { isPublished, playedIn, roundAsPublished, type TeamRound, Words } from './pledges/conduct';
import { checkFloor } from './messages/message-commands';
import type { Message } from './messages/messages';
import { canAct, hasTalk, isStillIn, ownStints, viewerAsReader } from './reader';
import { SeatedCount, SeatedPlayers } from './teams/seats';
import { type Roster, Rosters, standingIn, type Team, TeamIdsOfSeats, TeamsInRound } from './teams/teams';
import { messagesIn, viewerMutes } from './messages/viewing';

type Search = PageArgs & { readonly search?: string | null };

/** As bytes, since that is how the database orders names and `pageOf` compares strings in another way. */
const byName = ({ nameKey: key, id }: Pick<Team, 'nameKey' | 'id'>): [string, string] => [
  Buffer.from(key).toString('hex'),
  id,
];

function seatsStillIn({ state }: LoadedMatch): string[] {
  return state.terms.playerIds.filter((seatId) => isStillIn(state, seatId));
}

/** The teams that the viewer has a part in, less invitations from people they have muted. */
async function ownTeams(context: Context, match: LoadedMatch): Promise<Roster[]> {
  const reader = await viewerAsReader(context, match);
  if (!reader) return [];
  const ids = await context.query(TeamIdsOfSeats, { matchId: match.id, seatIds: [reader.seatId] });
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

@Resolver('Match')
export class MatchTalkResolver {
  @ResolveField()
  talk(match: LoadedMatch): LoadedMatch | null {
    return hasTalk(match.state) ? match : null;
  }
}

@Resolver('Talk')
export class TalkResolver {
  @Subscription()
  async talkUpdated(
    _: unknown,
    { matchId }: { matchId: string },
    context: Context,
  ): Promise<AsyncIterable<LoadedMatch>> {
    const match = await context.load(Matches, matchId);
    if (!match || !hasTalk(match.state)) throw badInput('There is no such Diplomatic game.');
    const reader = await viewerAsReader(context, match);
    const topics = [
      talkTopics.everyone(matchId),
      ...(reader ? [talkTopics.seat(matchId, reader.seatId)] : []),
    ];
    return context.live(topics, async () => (await context.load(Matches, matchId)) ?? undefined);
  }

  @ResolveField()
  match(match: LoadedMatch): LoadedMatch {
    return match;
  }

  @ResolveField()
  async viewerCanAct(match: LoadedMatch, _: unknown, context: Context): Promise<boolean> {
    return canAct(match.state, await viewerAsReader(context, match));
  }

  @ResolveField()
  async viewerHasFloor(match: LoadedMatch, _: unknown, context: Context): Promise<boolean> {
    const actor = await viewerAsReader(context, match);
    return actor !== null && checkFloor({ match: match.state, actor }, context.platform.clock.now()) === null;
  }

  @ResolveField()
  floor(match: LoadedMatch, args: PageArgs, context: Context): Promise<Connection<Message>> {
    return messagesIn(context, match, { place: 'FLOOR' }, args);
  }

  @ResolveField()
  conversations(match: LoadedMatch, args: PageArgs, context: Context): Promise<Connection<Message>> {
    return messagesIn(context, match, { place: 'CONVERSATIONS' }, args);
  }

  @ResolveField()
  async privateMessages(
    match: LoadedMatch,
    args: PageArgs & { playerId: string },
    context: Context,
  ): Promise<Connection<Message>> {
    const otherId = (await findSeatId(context, match.state, args.playerId)) ?? '';
    return messagesIn(context, match, { place: 'PRIVATE', otherId }, args);
  }

  @ResolveField()
  async teams(match: LoadedMatch, args: PageArgs, context: Context): Promise<Connection<Team>> {
    const teams = await ownTeams(context, match);
    teams.sort((a, b) => (byName(a).join(' ') < byName(b).join(' ') ? -1 : 1));
    return pageOf(teams, readPage(args, 'string', 'string'), byName);
  }

  @ResolveField()
  async team(match: LoadedMatch, { id }: { id: string }, context: Context): Promise<Team | null> {
    return (await ownTeams(context, match)).find((team) => team.id === id) ?? null;
  }

  @ResolveField()
  async openTeams(match: LoadedMatch, args: Search, context: Context): Promise<Connection<Team>> {
    const page = readPage(args, 'string', 'string');
    if (!canAct(match.state, await viewerAsReader(context, match))) return pageOf<Team>([], page, byName);
    const muster = { matchId: match.id, round: currentRound(match.state), seatIds: seatsStillIn(match) };
    const teams = await context.query(TeamsInRound, { ...muster, joinable: true });
    const search = nameKey(args.search ?? '');
    return pageOf(
      teams.filter((team) => team.nameKey.includes(search)),
      page,
      byName,
    );
  }

  @ResolveField()
  async players(match: LoadedMatch, args: Search, context: Context): Promise<Connection<Player>> {
    const page = readPage(args, 'string', 'string');
    const reader = await viewerAsReader(context, match);
    if (!canAct(match.state, reader)) return pageOf<Player>([], page, byName);
    const seatIds = seatsStillIn(match).filter((seatId) => seatId !== reader.seatId);
    const search = { seatIds, search: args.search ?? '' };
    const rows = await context.query(SeatedPlayers, { ...search, ...page });
    return toConnection(
      rows,
      page,
      (player) => [player.nameKey, player.id],
      () => context.query(SeatedCount, search),
    );
  }

  @ResolveField()
  published({ state }: LoadedMatch): boolean {
    return isPublished(state);
  }

  @ResolveField()
  async publishedTeams(
    { id: matchId, state }: LoadedMatch,
    { round, ...args }: PageArgs & { round: number },
    context: Context,
  ): Promise<Connection<TeamRound | null>> {
    const seatIds = state.terms.playerIds.filter((seatId) => playedIn(state, seatId, round));
    const shown = isPublished(state) && round >= 1 && round <= state.rounds.size;
    const teams = shown
      ? await context.query(TeamsInRound, { matchId, round, seatIds, joinable: false })
      : [];
    const page = pageOf(teams, readPage(args, 'string', 'string'), byName);
    const roundOf = async ({ id }: Team): Promise<TeamRound | null> => {
      const [team, words] = await Promise.all([
        context.load(Rosters, id),
        context.load(Words, { teamId: id, round }),
      ]);
      return team && roundAsPublished(team, state, round, words);
    };
    const nodes = await Promise.all(page.nodes.map(roundOf));
    const edges = (): { cursor: string; node: TeamRound | null }[] =>
      page.edges().map(({ cursor }, at) => ({ cursor, node: nodes[at] ?? null }));
    return { ...page, nodes, edges };
  }
}
