import { Mutation, Query, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import { projectedPosition, projectedTopic } from '@throwdown/consumers';
import { encodePosition } from '@throwdown/event-log';
import {
  badInput,
  type Connection,
  type Context,
  type Input,
  type PageArgs,
  readPage,
  toConnection,
} from '@throwdown/graphql';
import type { Result } from '@throwdown/kernel';
import { organizes } from '@throwdown/runtime';
import { linkTo } from '@throwdown/settings';
import {
  FoundLeague,
  type LeagueChange,
  type NewLeague,
  RenewInviteCode,
  UpdateLeague,
} from './league-commands';
import { type League, LeagueBySlug, LeaguePage } from './leagues';
import { type Organizer, Organizers } from './organizers';
import { type Player, PlayerCounts, type PlayerKind, PlayerPages, Players } from './players';
import { nameKey } from './roster';

interface PlayersArgs extends PageArgs {
  readonly search?: string | null;
  readonly claimed?: boolean | null;
  readonly kind?: PlayerKind | null;
}

@Resolver('League')
export class LeaguesResolver {
  @Query()
  league(_: unknown, { slug }: { slug: string }, context: Context): Promise<League | null> {
    return context.load(LeagueBySlug, slug);
  }

  @Query()
  async leagues(
    _: unknown,
    args: PageArgs & { search?: string | null },
    context: Context,
  ): Promise<Connection<League>> {
    const page = readPage(args, 'string');
    const { rows, total } = await context.query(LeaguePage, { page, search: args.search?.trim() ?? '' });
    return toConnection(rows, page, ({ slug }) => [slug], total);
  }

  @ResolveField()
  async inviteCode({ id, inviteCode }: League, _: unknown, context: Context): Promise<string | null> {
    return organizes(await context.caller(), id) ? inviteCode : null;
  }

  @ResolveField()
  async inviteUrl(league: League, _: unknown, context: Context): Promise<string | null> {
    const code = await this.inviteCode(league, _, context);
    return code && linkTo(context.platform.settings, `/join/${code}`);
  }

  @ResolveField()
  async viewerIsOrganizer({ id }: League, _: unknown, context: Context): Promise<boolean> {
    return organizes(await context.caller(), id);
  }

  @ResolveField()
  async viewerPlayer({ id }: League, _: unknown, context: Context): Promise<Player | null> {
    const playerId = (await context.caller()).players.get(id);
    return playerId === undefined ? null : context.load(Players, playerId);
  }

  @ResolveField()
  organizers({ id }: League, _: unknown, context: Context): Promise<Organizer[]> {
    return context.load(Organizers, id);
  }

  @ResolveField()
  async players({ id }: League, args: PlayersArgs, context: Context): Promise<Connection<Player>> {
    const page = readPage(args, 'string', 'string');
    const filter = {
      leagueId: id,
      search: nameKey(args.search ?? ''),
      claimed: args.claimed ?? null,
      kind: args.kind ?? null,
    };
    const rows = await context.load(PlayerPages, { ...filter, ...page });
    return toConnection(
      rows,
      page,
      (player) => [player.nameKey, player.id],
      () => context.load(PlayerCounts, filter),
    );
  }

  @Mutation()
  leagueCreate(_: unknown, { input }: Input<NewLeague>, context: Context): Promise<Result<object>> {
    return context.command(FoundLeague, input);
  }

  @Mutation()
  leagueUpdate(_: unknown, { input }: Input<LeagueChange>, context: Context): Promise<Result<object>> {
    return context.command(UpdateLeague, input);
  }

  @Mutation()
  inviteCodeRenew(
    _: unknown,
    { input }: Input<{ leagueId: string }>,
    context: Context,
  ): Promise<Result<object>> {
    return context.command(RenewInviteCode, input);
  }

  @Subscription()
  async leagueUpdated(
    _: unknown,
    { slug }: { slug: string },
    context: Context,
  ): Promise<AsyncIterable<object>> {
    const leagueId = (await context.load(LeagueBySlug, slug))?.id;
    if (leagueId === undefined) throw badInput('There is no such league.');
    const { platform } = context;
    return context.live([projectedTopic(leagueId)], async () => {
      const position = await projectedPosition(platform, platform.projections, leagueId);
      return { leagueId, position: encodePosition({ epoch: platform.log.epoch, leagueId, position }) };
    });
  }
}
