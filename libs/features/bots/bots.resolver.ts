import { Mutation, ResolveField, Resolver } from '@nestjs/graphql';
import type { Predictability } from '@throwdown/classic-strategies';
import type { Context, Input } from '@throwdown/graphql';
import type { Result } from '@throwdown/kernel';
import type { League, Player } from '@throwdown/leagues';
import { AddBots, type HouseBot, HouseBots, type NewBots } from './house-bots';
import { type BotSeat, SeatBot } from './offers';
import { type Practice, PRACTICE_LEAGUE_ID, StartPractice } from './practice';
import { Predictabilities, type SeatRef } from './predictability';

@Resolver('Player')
export class BotsResolver {
  @ResolveField()
  async houseBot({ id, kind }: Player, _: unknown, context: Context): Promise<HouseBot | null> {
    return kind === 'BOT' ? context.load(HouseBots, id) : null;
  }

  @Mutation()
  botsAdd(
    _: unknown,
    { input }: Input<NewBots & { leagueId: string }>,
    context: Context,
  ): Promise<Result<object>> {
    return context.command(AddBots, input);
  }

  @Mutation()
  offerSeatBot(_: unknown, { input }: Input<BotSeat>, context: Context): Promise<Result<object>> {
    return context.command(SeatBot, input);
  }
}

@Resolver('League')
export class PracticeResolver {
  @ResolveField()
  isPractice({ id }: League): boolean {
    return id === PRACTICE_LEAGUE_ID;
  }

  @Mutation()
  practiceStart(_: unknown, { input }: Input<Practice>, context: Context): Promise<Result<object>> {
    return context.command(StartPractice, { ...input, address: context.address });
  }
}

@Resolver('Seat')
export class PredictabilityResolver {
  @ResolveField()
  predictability(
    { matchId, playerId }: SeatRef,
    _: unknown,
    context: Context,
  ): Promise<Predictability | null> {
    return context.load(Predictabilities, { matchId, playerId });
  }
}
