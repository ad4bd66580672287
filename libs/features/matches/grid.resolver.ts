import { ResolveField, Resolver } from '@nestjs/graphql';
import { type Connection, type Context, type PageArgs, readPage, toConnection } from '@throwdown/graphql';
import { stakesOf } from '@throwdown/referee';
import { pageOfSeats, roundCount, roundView, seatView } from './grid/grid';
import type { LoadedMatch } from './matches';
import { findSeatId, IdsNamed, viewerSeatId } from './seating';

@Resolver('Match')
export class GridResolver {
  @ResolveField()
  playerCount({ state }: LoadedMatch): number {
    return state.seats.size;
  }

  @ResolveField()
  remainingCount({ state }: LoadedMatch): number {
    return state.seats.size - state.eliminations.size;
  }

  @ResolveField()
  closedRoundCount({ state }: LoadedMatch): number {
    return state.rounds.size;
  }

  @ResolveField()
  async seats(
    match: LoadedMatch,
    { remaining, search, ...args }: PageArgs & { remaining?: boolean | null; search?: string | null },
    context: Context,
  ): Promise<Connection<object>> {
    const { seats, eliminations } = match.state;
    const stillIn = remaining === false ? 0 : seats.size - eliminations.size;
    const wanted = (id: string): boolean => eliminations.has(id) !== remaining;
    const named = search ? await context.query(IdsNamed, { leagueId: match.leagueId, search }) : null;
    const found = named && new Set(named.filter((id) => seats.has(id) && wanted(id)));
    return pageOfSeats(match.state, args, {
      total: found?.size ?? stillIn + (remaining === true ? 0 : eliminations.size),
      includes: (id) => found?.has(id) ?? wanted(id),
      nodeOf: (id) => seatView(match, id, context),
    });
  }

  @ResolveField()
  async seat(
    match: LoadedMatch,
    { playerId }: { playerId: string },
    context: Context,
  ): Promise<object | null> {
    const seatId = await findSeatId(context, match.state, playerId);
    return seatId === null ? null : seatView(match, seatId, context);
  }

  @ResolveField()
  async viewerSeat(match: LoadedMatch, _: unknown, context: Context): Promise<object | null> {
    const seatId = await viewerSeatId(context, match);
    return seatId === null ? null : seatView(match, seatId, context);
  }

  @ResolveField()
  async viewerStakes(match: LoadedMatch, _: unknown, context: Context): Promise<object | null> {
    const seatId = await viewerSeatId(context, match);
    const stakes = seatId === null ? null : stakesOf(match.state, seatId);
    return (
      stakes &&
      Object.fromEntries(Object.entries(stakes).map(([name, change]) => [name, change.toFraction()]))
    );
  }

  @ResolveField()
  rounds(match: LoadedMatch, args: PageArgs, context: Context): Connection<object> {
    const page = readPage(args, 'number');
    const total = roundCount(match.state);
    const after = Math.max(0, Math.floor(page.after?.[0] ?? 0));
    const rounds = Array.from({ length: Math.min(page.limit, total - after) }, (_, index) =>
      roundView(match, after + index + 1, context),
    );
    return toConnection(rounds, page, ({ number }) => [number], total);
  }

  @ResolveField()
  round(match: LoadedMatch, { number }: { number: number }, context: Context): object | null {
    return number >= 1 && number <= roundCount(match.state) ? roundView(match, number, context) : null;
  }

  @ResolveField()
  lastRound(match: LoadedMatch, _: unknown, context: Context): object | null {
    return this.round(match, { number: match.state.rounds.size }, context);
  }
}
