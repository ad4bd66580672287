import { Query, ResolveField, Resolver } from '@nestjs/graphql';
import {
  byesIn,
  feedersOf,
  fixturesIn,
  fixturesOf,
  fixtureSpan,
  formatOf,
  isInConflict,
  isRoundFinished,
  playersOf,
  roundName,
  roundSpan,
  scoresOf,
  type Verdict,
  verdictOf,
} from '@throwdown/competition';
import { type Connection, type Context, type PageArgs, pageOf, readPage } from '@throwdown/graphql';
import { type Player, Players } from '@throwdown/leagues';
import { Matches, type LoadedMatch } from '@throwdown/matches';
import { addressOf } from '../downloads/addresses';
import { FIXTURE } from '../standings/fixture-matches';
import { LeagueSeasons } from '../season/season-queries';
import { Fixtures, type FixtureView, PlayerStages, type RoundView, type StageView } from './stage-queries';

interface Side {
  readonly playerId: string | null;
  readonly seed: number | undefined;
  readonly score: number | null | undefined;
  readonly from: FixtureView | null;
}

@Resolver('StageRound')
export class StageRoundsResolver {
  @ResolveField()
  name({ view, number }: RoundView): string {
    return roundName(view.state, number);
  }

  @ResolveField()
  opensAt({ view, number }: RoundView): number | undefined {
    return roundSpan(view.state, number)?.opensAt;
  }

  @ResolveField()
  closesAt({ view, number }: RoundView): number | null | undefined {
    return roundSpan(view.state, number)?.closesAt;
  }

  @ResolveField()
  opened({ view, number }: RoundView): boolean {
    return number <= view.state.rounds.size;
  }

  @ResolveField()
  finished({ view, number }: RoundView): boolean {
    return isRoundFinished(view.state, number);
  }

  @ResolveField()
  byes({ view, number }: RoundView, _: unknown, context: Context): Promise<Player | null>[] {
    return byesIn(view.state, number).map((id) => context.load(Players, id));
  }

  @ResolveField()
  fixtures({ view, number }: RoundView, args: PageArgs): Connection<FixtureView> {
    const fixtures = fixturesIn(view.state, number).map((fixture) => ({ view, fixture }));
    return pageOf(fixtures, readPage(args, 'number'), ({ fixture }) => [fixture.slot]);
  }
}

@Resolver('Fixture')
export class FixturesResolver {
  @Query()
  fixture(_: unknown, { id }: { id: string }, context: Context): Promise<FixtureView | null> {
    return context.load(Fixtures, id);
  }

  @ResolveField()
  id({ fixture }: FixtureView): string {
    return fixture.id;
  }

  @ResolveField()
  stage({ view }: FixtureView): StageView {
    return view;
  }

  @ResolveField()
  round({ view, fixture }: FixtureView): RoundView {
    return { view, number: fixture.round };
  }

  @ResolveField()
  slot({ fixture }: FixtureView): number {
    return fixture.slot;
  }

  @ResolveField()
  status({ view, fixture }: FixtureView): Verdict['status'] {
    return verdictOf(view.state, fixture).status;
  }

  @ResolveField()
  players({ fixture }: FixtureView, _: unknown, context: Context): Promise<Player | null>[] {
    return playersOf(fixture.sides).map((id) => context.load(Players, id));
  }

  @ResolveField()
  sides({ view, fixture }: FixtureView): Side[] {
    const { state: stage } = view;
    const scores = scoresOf(stage, fixture);
    const feeders = feedersOf(stage, fixture);
    return formatOf(stage)
      .sidesOf(fixture)
      .map((playerId, side) => {
        const feeder = feeders[side];
        const from = feeder && !feeder.bye ? { view, fixture: feeder } : null;
        return { playerId, seed: stage.entrants.get(playerId ?? '')?.seed, score: scores[side], from };
      });
  }

  @ResolveField()
  winner({ view, fixture }: FixtureView, _: unknown, context: Context): Promise<Player | null> | null {
    const { winnerId } = verdictOf(view.state, fixture);
    return winnerId === null ? null : context.load(Players, winnerId);
  }

  @ResolveField()
  match({ view, fixture }: FixtureView, _: unknown, context: Context): Promise<LoadedMatch | null> | null {
    const matchId = verdictOf(view.state, fixture).matchId ?? fixture.matchIds.at(-1);
    return matchId === undefined ? null : context.load(Matches, matchId);
  }

  @ResolveField()
  matches({ fixture }: FixtureView, _: unknown, context: Context): Promise<LoadedMatch | null>[] {
    return [...fixture.discardedIds, ...fixture.matchIds].map((id) => context.load(Matches, id));
  }

  @ResolveField()
  opensAt({ view, fixture }: FixtureView): number | undefined {
    return fixtureSpan(view.state, fixture)?.opensAt;
  }

  @ResolveField()
  closesAt({ view, fixture }: FixtureView): number | null | undefined {
    return fixtureSpan(view.state, fixture)?.closesAt;
  }

  @ResolveField()
  moved({ fixture }: FixtureView): boolean {
    return fixture.moved ?? false;
  }

  @ResolveField()
  keepOrReplay({ view, fixture }: FixtureView): boolean {
    return isInConflict(view.state, fixture);
  }
}

@Resolver('Player')
export class PlayerFixturesResolver {
  @ResolveField()
  async fixtures(
    { id, leagueId }: Player,
    args: PageArgs & { finished?: boolean | null },
    context: Context,
  ): Promise<Connection<FixtureView>> {
    const page = readPage(args, 'number', 'number', 'number', 'number');
    const [views, seasons] = await Promise.all([
      context.load(PlayerStages, { id, leagueId }),
      context.load(LeagueSeasons, leagueId),
    ]);
    const seasonNumbers = new Map(seasons.map((season) => [season.id, season.number]));
    const fixtures = views.flatMap((view) =>
      fixturesOf(view.state, { playerId: id, finished: args.finished }).map((fixture) => ({
        view,
        fixture,
      })),
    );
    return pageOf(fixtures, page, ({ view, fixture }) => [
      seasonNumbers.get(view.seasonId) ?? 0,
      view.number,
      fixture.round,
      fixture.slot,
    ]);
  }

  @ResolveField()
  calendarUrl({ id }: Player, _: unknown, { platform }: Context): string {
    return addressOf(platform, 'playerCalendar', id);
  }
}

@Resolver('Match')
export class MatchFixtureResolver {
  @ResolveField()
  fixture({ state }: LoadedMatch, _: unknown, context: Context): Promise<FixtureView | null> | null {
    const { origin } = state.terms;
    return origin?.kind === FIXTURE ? context.load(Fixtures, origin.id) : null;
  }
}
