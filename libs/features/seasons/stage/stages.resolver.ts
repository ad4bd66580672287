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
  type Standing,
  timingOf,
} from '@throwdown/competition';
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
import { addressOf } from '../downloads/addresses';
import { type PreviewRequest, type PreviewRound, PreviewStage, type StagePreview } from '../set-up/stage-preview';
import { type FixtureView, type RoundView, SeasonStages, Stages, type StageView } from './stage-queries';
import { StageStandings } from '../standings/queries';
import { pageStandings, readTable, type StandingsArgs, watch } from '../standings/standings.resolver';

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
    return watch(context, found, async () => {
      const view = await context.load(Stages, stageId);
      return view && { value: view, id: stageId, parts: [view.name, view.version] };
    });
  }

  @ResolveField()
  async status({ seasonId, state: stage }: StageView, _: unknown, context: Context): Promise<string> {
    if (stage.status === 'RUNNING' && isPaused(stage, context.platform.clock.now())) return 'PAUSED';
    if (stage.status !== 'DRAFT' || !stage.setUp.qualification) return stage.status;
    const siblings = (await context.load(SeasonStages, seasonId)).map(({ state }) => state);
    return isWaiting(stage, siblings) ? 'WAITING' : 'DRAFT';
  }

  @ResolveField()
  pausedUntil({ state: stage }: StageView, _: unknown, { platform }: Context): number | null {
    return stage.status === 'RUNNING' && isPaused(stage, platform.clock.now()) ? stage.pausedUntil : null;
  }

  @ResolveField()
  play({ state }: StageView): Omit<SetUp['play'], 'timing'> & { timing: object | null; windowed: boolean } {
    const { setUp } = state;
    return { ...setUp.play, timing: timingFields(timingOf(setUp)), windowed: isWindowed(setUp) };
  }

  @ResolveField()
  entrants({ state }: StageView, args: PageArgs): Connection<Entrant> {
    // A substitute shares a seed with whoever they replaced.
    const entrants = bySeed(state)
      .filter(({ status }) => status !== 'MERGED')
      .sort((a, b) => a.seed - b.seed || (a.playerId < b.playerId ? -1 : 1));
    return pageOf(entrants, readPage(args, 'number', 'string'), ({ seed, playerId }) => [seed, playerId]);
  }

  @ResolveField()
  roundCount({ state }: StageView): number {
    return state.roundCount;
  }

  @ResolveField()
  round(view: StageView, { number }: { number: number }): RoundView | null {
    return number >= 1 && number <= view.state.roundCount ? { view, number } : null;
  }

  @ResolveField()
  rounds(view: StageView, args: PageArgs): Connection<RoundView> {
    const rounds = roundNumbers(view.state).map((number) => ({ view, number }));
    return pageOf(rounds, readPage(args, 'number'), ({ number }) => [number]);
  }

  @ResolveField()
  currentRound(view: StageView): RoundView | null {
    const number = currentRound(view.state);
    return number === null ? null : { view, number };
  }

  @ResolveField()
  fixtures(view: StageView, args: PageArgs & FixtureFilter): Connection<FixtureView> {
    const fixtures = fixturesOf(view.state, args).map((fixture) => ({ view, fixture }));
    return pageOf(fixtures, readPage(args, 'number', 'number'), ({ fixture }) => [
      fixture.round,
      fixture.slot,
    ]);
  }

  @ResolveField()
  standings({ id }: StageView, args: StandingsArgs, context: Context): Promise<Connection<Standing>> {
    return pageStandings(context, StageStandings, id, args);
  }

  @ResolveField()
  async standing(
    { id }: StageView,
    { playerId }: { playerId: string },
    context: Context,
  ): Promise<Standing | undefined> {
    return (await readTable(context, StageStandings, { id, playerId })).rows[0];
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
