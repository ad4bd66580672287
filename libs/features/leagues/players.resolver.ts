import { Mutation, Query, ResolveField, Resolver } from '@nestjs/graphql';
import type { Context, Input } from '@throwdown/graphql';
import type { Result } from '@throwdown/kernel';
import { organizes } from '@throwdown/runtime';
import { AddPlayer, type PlayerChange, type PlayerEntry, UpdatePlayer } from './player-commands';
import { type Player, Players } from './players';

@Resolver('Player')
export class PlayersResolver {
  @Query()
  player(_: unknown, { id }: { id: string }, context: Context): Promise<Player | null> {
    return context.load(Players, id);
  }

  @ResolveField()
  async email(player: Player, _: unknown, context: Context): Promise<string | null> {
    const allowed =
      organizes(await context.caller(), player.leagueId) || (await this.isViewer(player, _, context));
    return allowed ? player.email : null;
  }

  @ResolveField()
  claimed({ accountId }: Player): boolean {
    return accountId !== null;
  }

  @ResolveField()
  async isViewer({ id, leagueId }: Player, _: unknown, context: Context): Promise<boolean> {
    return (await context.caller()).players.get(leagueId) === id;
  }

  @Mutation()
  playerAdd(_: unknown, { input }: Input<PlayerEntry>, context: Context): Promise<Result<object>> {
    return context.command(AddPlayer, input);
  }

  @Mutation()
  playerUpdate(_: unknown, { input }: Input<PlayerChange>, context: Context): Promise<Result<object>> {
    return context.command(UpdatePlayer, input);
  }
}
