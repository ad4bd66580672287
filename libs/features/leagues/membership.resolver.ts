import { Mutation, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { CreateAccount, signIn, type SignUp } from '@throwdown/accounts';
import {
  type Connection,
  type Context,
  type Input,
  type PageArgs,
  pageOf,
  readPage,
} from '@throwdown/graphql';
import type { Result } from '@throwdown/kernel';
import { SYSTEM } from '@throwdown/runtime';
import { type League, LeagueByInvite, Leagues } from './leagues';
import {
  AddOrganizer,
  ClaimPlayer,
  CreateClaimLink,
  DeleteAccount,
  JoinLeague,
  RemoveOrganizer,
} from './membership-commands';
import { UpdatePlayer } from './player-commands';
import { PlayerByClaim } from './players';

interface Invitation {
  readonly leagueId: string;
  readonly playerId?: string;
}

/** How accounts come into leagues and leave them. */
@Resolver('Viewer')
export class MembershipResolver {
  @Query()
  async invitation(_: unknown, { code }: { code: string }, context: Context): Promise<Invitation | null> {
    const league = await context.query(LeagueByInvite, code);
    if (league) return { leagueId: league.id };
    const player = await context.query(PlayerByClaim, code);
    return player && { leagueId: player.leagueId, playerId: player.id };
  }

  @ResolveField()
  async leagues(_: unknown, args: PageArgs, context: Context): Promise<Connection<League>> {
    const { players, organizes } = await context.caller();
    const found = await context.query(Leagues, [...new Set([...players.keys(), ...organizes])]);
    const leagues = found.filter((league) => league !== null).sort((a, b) => (a.slug < b.slug ? -1 : 1));
    return pageOf(leagues, readPage(args, 'string'), ({ slug }) => [slug]);
  }

  @Mutation()
  async accountCreate(
    _: unknown,
    { input }: Input<SignUp & { invitation?: string | null }>,
    context: Context,
  ): Promise<Result<object>> {
    const invited =
      !!input.invitation && (await this.invitation(_, { code: input.invitation }, context)) !== null;
    const { guest, players } = await context.caller();
    const created = await signIn(
      context,
      context.command(CreateAccount, { ...input, invited, address: context.address }),
    );
    // A guest's player had only a number for a name.
    for (const playerId of guest && created.ok ? players.values() : []) {
      await context.platform.command(UpdatePlayer, { playerId, name: input.name }, SYSTEM);
    }
    return created;
  }

  @Mutation()
  async accountDelete(
    _: unknown,
    { input }: Input<{ password: string }>,
    context: Context,
  ): Promise<Result<object>> {
    const result = await context.command(DeleteAccount, { ...input, address: context.address });
    if (result.ok) context.setSession(null);
    return result;
  }

  @Mutation()
  leagueJoin(
    _: unknown,
    { input }: Input<{ inviteCode: string }>,
    context: Context,
  ): Promise<Result<object>> {
    return context.command(JoinLeague, input);
  }

  @Mutation()
  claimLinkCreate(
    _: unknown,
    { input }: Input<{ playerId: string }>,
    context: Context,
  ): Promise<Result<object>> {
    return context.command(CreateClaimLink, input);
  }

  @Mutation()
  playerClaim(_: unknown, { input }: Input<{ token: string }>, context: Context): Promise<Result<object>> {
    return context.command(ClaimPlayer, input);
  }

  @Mutation()
  organizerAdd(
    _: unknown,
    { input }: Input<{ playerId: string }>,
    context: Context,
  ): Promise<Result<object>> {
    return context.command(AddOrganizer, input);
  }

  @Mutation()
  organizerRemove(
    _: unknown,
    { input }: Input<{ leagueId: string; organizerId: string }>,
    context: Context,
  ): Promise<Result<object>> {
    return context.command(RemoveOrganizer, input);
  }
}
