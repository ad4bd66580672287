import { Query, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import {
  championsOf,
  overallOf,
  overallRanksBefore,
  type OverallRow,
  type Share,
  type Sheet,
} from '@throwdown/competition';
import { projectedTopic } from '@throwdown/consumers';
import { badInput, type Connection, type Context, type PageArgs, pageOf, readPage } from '@throwdown/graphql';
import { type League, type Player, Players } from '@throwdown/leagues';
import { addressOf } from './addresses';
import { type Alert, alertKey, SeasonAlerts } from './alerts';
import { seasonTopic } from './season';
import { LeagueSeasons, Seasons, type SeasonView } from './season-queries';
import { SeasonStages, type StageView } from './stage-queries';
import { pageStandings, type StandingsArgs } from './standing-pages';

@Resolver('Season')
export class SeasonsResolver {
  @Query()
  season(_: unknown, { id }: { id: string }, context: Context): Promise<SeasonView | null> {
    return context.load(Seasons, id);
  }

  @Subscription()
  async seasonUpdated(
    _: unknown,
    { seasonId }: { seasonId: string },
    context: Context,
  ): Promise<AsyncIterator<SeasonView>> {
    const found = await context.load(Seasons, seasonId);
    if (!found) throw badInput('There is no such season.');
    let sent: readonly unknown[] = [];
    return context.live([projectedTopic(found.leagueId), seasonTopic(seasonId)], async () => {
      const [season, stages] = await Promise.all([
        context.load(Seasons, seasonId),
        context.load(SeasonStages, seasonId),
      ]);
      const parts = [season?.name, season?.closedAt, ...stages.flatMap(({ name, sheet }) => [name, sheet])];
      if (!season || (parts.length === sent.length && parts.every((part, at) => part === sent[at])))
        return undefined;
      sent = parts;
      return season;
    });
  }

  @ResolveField()
  stages({ id }: SeasonView, _: unknown, context: Context): Promise<StageView[]> {
    return context.load(SeasonStages, id);
  }

  @ResolveField()
  async standings(
    { id }: SeasonView,
    args: StandingsArgs,
    context: Context,
  ): Promise<Connection<OverallRow>> {
    const sheets = (await context.load(SeasonStages, id)).map(({ sheet }) => sheet);
    return pageStandings(sheets, args, (then) =>
      overallOf(then).map((row, place) => ({ ...row, place, sheets: then })),
    );
  }

  @ResolveField()
  async champions(
    { id, closedAt, decidingStageId }: SeasonView,
    _: unknown,
    context: Context,
  ): Promise<Promise<Player | null>[]> {
    if (closedAt === null) return [];
    const sheets = (await context.load(SeasonStages, id)).map(({ sheet }) => sheet);
    return championsOf(sheets, decidingStageId).map((playerId) => context.load(Players, playerId));
  }

  @ResolveField()
  calendarUrl({ id }: SeasonView, _: unknown, { platform }: Context): string {
    return addressOf(platform, 'seasonCalendar', id);
  }

  @ResolveField()
  standingsCsvUrl({ id }: SeasonView, _: unknown, { platform }: Context): string {
    return addressOf(platform, 'seasonStandings', id);
  }
}

@Resolver('SeasonStanding')
export class SeasonStandingsResolver {
  @ResolveField()
  movement({ sheets, playerId, rank }: OverallRow & { sheets: readonly Sheet[] }): number {
    return (overallRanksBefore(sheets).get(playerId) ?? rank) - rank;
  }

  @ResolveField()
  points({ points }: OverallRow): number {
    return points.valueOf();
  }

  @ResolveField()
  shares({ shares }: OverallRow): (Omit<Share, 'points'> & { points: number })[] {
    return shares.map((share) => ({ ...share, points: share.points.valueOf() }));
  }
}

@Resolver('League')
export class LeagueSeasonsResolver {
  @ResolveField()
  async seasons(
    { id }: League,
    args: PageArgs & { closed?: boolean | null },
    context: Context,
  ): Promise<Connection<SeasonView>> {
    const page = readPage(args, 'number');
    const all = await context.load(LeagueSeasons, id);
    const wanted = all.filter(({ closedAt }) => args.closed == null || args.closed === (closedAt !== null));
    return pageOf(wanted, page, ({ number }) => [-number]);
  }

  @ResolveField()
  async seasonAlerts({ id }: League, args: PageArgs, context: Context): Promise<Connection<Alert>> {
    const page = readPage(args, 'number', 'string');
    return pageOf(await context.load(SeasonAlerts, id), page, alertKey);
  }
}
