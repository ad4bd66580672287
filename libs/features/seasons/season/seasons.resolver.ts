import { Query, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import type { OverallStanding, Placing } from '@throwdown/competition';
import { badInput, type Connection, type Context, type PageArgs, pageOf, readPage } from '@throwdown/graphql';
import { type League, type Player, Players } from '@throwdown/leagues';
import { addressOf } from '../downloads/addresses';
import { type Alert, alertKey, SeasonAlerts } from './alerts';
import { LeagueSeasons, Seasons, type SeasonView } from './season-queries';
import { SeasonStages, type StageView } from '../stage/stage-queries';
import { SeasonStandings, StageStandings } from '../standings/queries';
import { pageStandings, readTable, type StandingsArgs, watch } from '../standings/standings.resolver';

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
    return watch(context, { ...found, seasonId }, async () => {
      const [season, stages] = await Promise.all([
        context.load(Seasons, seasonId),
        context.load(SeasonStages, seasonId),
      ]);
      const parts = [
        season?.name,
        season?.closedAt,
        stages.map(({ id, name, version }) => [id, name, version]),
      ];
      return season && { value: season, id: seasonId, parts };
    });
  }

  @ResolveField()
  stages({ id }: SeasonView, _: unknown, context: Context): Promise<StageView[]> {
    return context.load(SeasonStages, id);
  }

  @ResolveField()
  standings({ id }: SeasonView, args: StandingsArgs, context: Context): Promise<Connection<OverallStanding>> {
    return pageStandings(context, SeasonStandings, id, args);
  }

  @ResolveField()
  async champions(
    { id, closedAt, decidingStageId }: SeasonView,
    _: unknown,
    context: Context,
  ): Promise<Promise<Player | null>[]> {
    if (closedAt === null) return [];
    const { championIds } = await readTable<Placing>(
      context,
      decidingStageId === null ? SeasonStandings : StageStandings,
      { id: decidingStageId ?? id, limit: 0 },
    );
    return championIds.map((playerId) => context.load(Players, playerId));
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
