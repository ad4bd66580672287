import { ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import { projectedTopic } from '@throwdown/consumers';
import {
  badInput,
  type Connection,
  type Context,
  type PageArgs,
  pageOf,
  readPage,
  toConnection,
} from '@throwdown/graphql';
import type { GameId } from '@throwdown/kernel';
import { type League, Leagues, type Player } from '@throwdown/leagues';
import { isProvisional } from '@throwdown/rating';
import { linkTo } from '@throwdown/settings';
import { END_OF_TIME, HistoryCounts, HistoryPages, MatchChangeCounts, MatchChangePages } from './histories';
import type { PointRow } from './rows';
import {
  PlayerRatings,
  type Rating,
  RatingCounts,
  RatingPages,
  RatingRevisions,
  RatingsAsOf,
  tableKey,
} from './tables';

interface TableArgs {
  readonly game: GameId;
  readonly asOf?: number | null;
}

@Resolver('League')
export class LeagueRatingsResolver {
  @ResolveField()
  async ratings(
    { id }: League,
    { game, asOf, ...args }: TableArgs & PageArgs,
    context: Context,
  ): Promise<Connection<Rating>> {
    const ladder = { leagueId: id, game };
    const page = readPage(args, 'number', 'string');
    if (asOf != null) return pageOf(await context.load(RatingsAsOf, { ...ladder, asOf }), page, tableKey);
    const rows = await context.load(RatingPages, { ...ladder, ...page });
    return toConnection(rows, page, tableKey, () => context.load(RatingCounts, ladder));
  }

  @ResolveField()
  ratingsCsvUrl({ slug }: League, { game, asOf }: TableArgs, { platform }: Context): string {
    const moment = asOf == null ? '' : `&asOf=${new Date(asOf).toISOString()}`;
    return linkTo(platform.settings, `/leagues/${slug}/ratings.csv?game=${game}${moment}`);
  }

  @ResolveField()
  ratingHistoryCsvUrl({ slug }: League, { game }: TableArgs, { platform }: Context): string {
    return linkTo(platform.settings, `/leagues/${slug}/rating-history.csv?game=${game}`);
  }

  @ResolveField()
  resultsCsvUrl({ slug }: League, _: unknown, { platform }: Context): string {
    return linkTo(platform.settings, `/leagues/${slug}/results.csv`);
  }

  @Subscription()
  async ratingsUpdated(
    _: unknown,
    { leagueId }: { leagueId: string },
    context: Context,
  ): Promise<AsyncIterableIterator<League | null>> {
    if (!(await context.load(Leagues, leagueId))) throw badInput('There is no such league.');
    let sent: number | undefined;
    return context.live([projectedTopic(leagueId)], async () => {
      const [revision, league] = await Promise.all([
        context.load(RatingRevisions, leagueId),
        context.load(Leagues, leagueId),
      ]);
      if (revision === sent) return undefined;
      sent = revision;
      return league;
    });
  }
}

@Resolver('Player')
export class PlayerRatingsResolver {
  @ResolveField()
  ratings({ id }: Player, _: unknown, context: Context): Promise<Rating[]> {
    return context.load(PlayerRatings, id);
  }

  @ResolveField()
  async rating(
    { id, leagueId }: Player,
    { game, asOf }: TableArgs,
    context: Context,
  ): Promise<Rating | undefined> {
    const ratings = await (asOf == null
      ? context.load(PlayerRatings, id)
      : context.load(RatingsAsOf, { leagueId, game, asOf }));
    return ratings.find((rating) => rating.playerId === id && rating.game === game);
  }
}

@Resolver('Match')
export class MatchRatingsResolver {
  @ResolveField()
  async ratingChanges(
    { id }: { id: string },
    args: PageArgs,
    context: Context,
  ): Promise<Connection<PointRow>> {
    const page = readPage(args, 'number', 'string');
    const rows = await context.load(MatchChangePages, { matchId: id, ...page });
    return toConnection(
      rows,
      page,
      (row) => [-row.change, row.playerId],
      () => context.load(MatchChangeCounts, id),
    );
  }
}

@Resolver('Rating')
export class RatingResolver {
  @ResolveField()
  provisional({ deviation }: Rating): boolean {
    return isProvisional(deviation);
  }

  @ResolveField()
  lastChange({ change }: Rating): number {
    return change;
  }

  @ResolveField()
  lastPlayedAt({ at }: Rating): number {
    return at;
  }

  @ResolveField()
  historyCsvUrl({ playerId, game }: Rating, _: unknown, { platform }: Context): string {
    return linkTo(platform.settings, `/players/${playerId}/rating-history.csv?game=${game}`);
  }

  @ResolveField()
  async history(
    { playerId, game, asOf }: Rating,
    { newestFirst, ...args }: PageArgs & { newestFirst: boolean },
    context: Context,
  ): Promise<Connection<PointRow>> {
    const history = { playerId, game, until: asOf ?? END_OF_TIME };
    const page = readPage(args, 'number', 'number');
    const rows = await context.load(HistoryPages, { ...history, ...page, newestFirst });
    return toConnection(
      rows,
      page,
      (row) => [row.at, row.position],
      () => context.load(HistoryCounts, history),
    );
  }
}

@Resolver('RatingChange')
export class RatingChangeResolver {
  @ResolveField()
  provisional({ deviation }: PointRow): boolean {
    return isProvisional(deviation);
  }
}
