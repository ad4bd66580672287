import { Query, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import {
  bySeed,
  currentRound,
  type Entrant,
  type FixtureFilter,
  fixturesOf,
  isPaused,
  isWaiting,
  isWindowed,
  roundNumbers,
  type SetUp,
  timingOf,
} from '@throwdown/competition';
import { projectedTopic } from '@throwdown/consumers';
import {
  badInput,
  type Connection,
  type Context,
  type Input,
  type PageArgs,
  pageOf,
  readPage,
} from '@throwdown/graphql';
import { type Player, Players } from '@throwdown/leagues';
import { timingFields } from '@throwdown/matches';
import { addressOf } from './addresses';
import { seasonTopic } from './season';
import { type PreviewRequest, type PreviewRound, PreviewStage, type StagePreview } from './stage-preview';
import { type FixtureView, type RoundView, SeasonStages, Stages, type StageView } from './stage-queries';
import { pageStandings, type StandingsArgs } from './standing-pages';
import { type Standing, standingsOf } from './standing-view';

@Resolver('Stage')
export class StagesResolver {
  @Query()
  stage(_: unknown, { id }: { id: string }, context: Context): Promise<StageView | null> {
    return context.load(Stages, id);
  }

  @Query()
  stagePreview(_: unknown, { input }: Input<PreviewRequest>, context: Context): Promise<StagePreview> {
    return context.query(PreviewStage, input);
  }

  @Subscription()
  async stageUpdated(
    _: unknown,
    { stageId }: { stageId: string },
    context: Context,
  ): Promise<AsyncIterator<StageView>> {
    const found = await context.load(Stages, stageId);
    if (!found) throw badInput('There is no such stage.');
    let sent: StageView | undefined;
    return context.live([projectedTopic(found.leagueId), seasonTopic(found.seasonId)], async () => {
      const view = await context.load(Stages, stageId);
      if (!view || (view.sheet === sent?.sheet && view.name === sent.name)) return undefined;
      sent = view;
      return view;
    });
  }

  @ResolveField()
  async status({ seasonId, sheet: { stage } }: StageView, _: unknown, context: Context): Promise<string> {
    if (stage.status === 'RUNNING' && isPaused(stage, context.platform.clock.now())) return 'PAUSED';
    if (stage.status !== 'DRAFT' || !stage.setUp.qualification) return stage.status;
    const siblings = (await context.load(SeasonStages, seasonId)).map(({ sheet }) => sheet.stage);
    return isWaiting(stage, siblings) ? 'WAITING' : 'DRAFT';
  }

  @ResolveField()
  pausedUntil({ sheet: { stage } }: StageView, _: unknown, { platform }: Context): number | null {
    return stage.status === 'RUNNING' && isPaused(stage, platform.clock.now()) ? stage.pausedUntil : null;
  }

  @ResolveField()
  play({ sheet }: StageView): Omit<SetUp['play'], 'timing'> & { timing: object | null; windowed: boolean } {
    const { setUp } = sheet.stage;
    return { ...setUp.play, timing: timingFields(timingOf(setUp)), windowed: isWindowed(setUp) };
  }

  @ResolveField()
  entrants({ sheet }: StageView, args: PageArgs): Connection<Entrant> {
    // A substitute shares a seed with whoever they replaced.
    const entrants = bySeed(sheet.stage)
      .filter(({ status }) => status !== 'MERGED')
      .sort((a, b) => a.seed - b.seed || (a.playerId < b.playerId ? -1 : 1));
    return pageOf(entrants, readPage(args, 'number', 'string'), ({ seed, playerId }) => [seed, playerId]);
  }

  @ResolveField()
  roundCount({ sheet }: StageView): number {
    return sheet.stage.roundCount;
  }

  @ResolveField()
  round(view: StageView, { number }: { number: number }): RoundView | null {
    return number >= 1 && number <= view.sheet.stage.roundCount ? { view, number } : null;
  }

  @ResolveField()
  rounds(view: StageView, args: PageArgs): Connection<RoundView> {
    const rounds = roundNumbers(view.sheet.stage).map((number) => ({ view, number }));
    return pageOf(rounds, readPage(args, 'number'), ({ number }) => [number]);
  }

  @ResolveField()
  currentRound(view: StageView): RoundView | null {
    const number = currentRound(view.sheet.stage);
    return number === null ? null : { view, number };
  }

  @ResolveField()
  fixtures(view: StageView, args: PageArgs & FixtureFilter): Connection<FixtureView> {
    const fixtures = fixturesOf(view.sheet.stage, args).map((fixture) => ({ view, fixture }));
    return pageOf(fixtures, readPage(args, 'number', 'number'), ({ fixture }) => [
      fixture.round,
      fixture.slot,
    ]);
  }

  @ResolveField()
  standings({ sheet }: StageView, args: StandingsArgs): Connection<Standing> {
    return pageStandings([sheet], args, (sheets) => sheets.flatMap((each) => standingsOf(each)));
  }

  @ResolveField()
  standing({ sheet }: StageView, { playerId }: { playerId: string }): Standing | undefined {
    return standingsOf(sheet).find((row) => row.playerId === playerId);
  }

  @ResolveField()
  standingsCsvUrl({ id }: StageView, _: unknown, { platform }: Context): string {
    return addressOf(platform, 'stageStandings', id);
  }
}

@Resolver('PreviewRound')
export class PreviewRoundsResolver {
  @ResolveField()
  pairs({ pairIds }: PreviewRound, _: unknown, context: Context): Promise<Player | null>[][] {
    return pairIds.map((pair) => pair.map((id) => context.load(Players, id)));
  }
}
