import { ResolveField, Resolver } from '@nestjs/graphql';
import { games } from '@throwdown/games';
import { type Connection, type Context, type PageArgs, pageOf, readPage } from '@throwdown/graphql';
import type { GameId } from '@throwdown/kernel';
import type { Player } from '@throwdown/leagues';
import { type Habits, habitsOf } from './lists/habits';
import { type HeadToHead, HeadToHeads, ThrowHistories } from './lists/statistics';

interface HeadToHeadArgs extends PageArgs {
  readonly game?: GameId | null;
  readonly opponentId?: string | null;
}

@Resolver('Player')
export class StatisticsResolver {
  @ResolveField()
  async headToHead({ id }: Player, args: HeadToHeadArgs, context: Context): Promise<Connection<HeadToHead>> {
    const page = readPage(args, 'number', 'string');
    const all = await context.load(HeadToHeads, { playerId: id, game: args.game ?? null });
    const wanted = all.filter(({ opponentId }) => opponentId === (args.opponentId ?? opponentId));
    return pageOf(wanted, page, ({ played, opponentId }) => [-played, opponentId]);
  }

  @ResolveField()
  async habits({ id }: Player, { game }: { game: GameId }, context: Context): Promise<Habits> {
    const duel = games[game].players.max === 2;
    return habitsOf(games[game], await context.load(ThrowHistories, { playerId: id, game, duel }));
  }
}
