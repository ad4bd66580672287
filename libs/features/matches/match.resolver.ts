import { Query, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import { topics } from '@throwdown/event-log';
import { badInput, type Connection, type Context, type PageArgs, pageOf, readPage } from '@throwdown/graphql';
import type { Ending, GameId, GameSettings, MatchMode } from '@throwdown/kernel';
import { AuthorNames, type Player, Players } from '@throwdown/leagues';
import { currentRound, isOver, isToMove, waitOf } from '@throwdown/referee';
import { organizes } from '@throwdown/runtime';
import { checkAuthority } from './officiating/authority';
import { dateOf } from './dates';
import { type LoadedMatch, Matches, MatchTitles, Officials } from './matches';
import { Reasons } from './officiating/reasons';
import { type TimingFields, timingFields } from './play/start';
import { matchStream } from './stream';

@Resolver('Match')
export class MatchResolver {
  @Query()
  match(_: unknown, { id }: { id: string }, context: Context): Promise<LoadedMatch | null> {
    return context.load(Matches, id);
  }

  @Subscription()
  async matchUpdated(
    _: unknown,
    { matchId }: { matchId: string },
    context: Context,
  ): Promise<AsyncIterable<LoadedMatch>> {
    if (!(await context.load(Matches, matchId))) throw badInput('There is no such match.');
    return context.live([topics.stream(matchStream.type, matchId)], async () => {
      return (await context.load(Matches, matchId)) ?? undefined;
    });
  }

  @ResolveField()
  game({ state }: LoadedMatch): GameId {
    return state.terms.game;
  }

  @ResolveField()
  title({ id }: LoadedMatch, _: unknown, context: Context): Promise<string | null> {
    return context.load(MatchTitles, id);
  }

  @ResolveField()
  status({ state }: LoadedMatch): string {
    if (state.voided) return 'VOID';
    return state.outcome ? 'FINISHED' : 'IN_PLAY';
  }

  @ResolveField()
  finished({ state }: LoadedMatch): boolean {
    return isOver(state);
  }

  @ResolveField()
  mode({ state }: LoadedMatch): MatchMode {
    return state.mode;
  }

  @ResolveField()
  rated({ state }: LoadedMatch): boolean {
    return state.outcome?.rated ?? state.terms.rated;
  }

  @ResolveField()
  rulesVersion({ state }: LoadedMatch): number {
    return state.terms.rulesVersion;
  }

  @ResolveField()
  settings({ state }: LoadedMatch): GameSettings {
    return state.terms.settings;
  }

  @ResolveField()
  timing({ state }: LoadedMatch): TimingFields | null {
    return timingFields(state.terms.timing);
  }

  @ResolveField()
  closeEarly({ state }: LoadedMatch): boolean {
    return state.terms.closeEarly;
  }

  @ResolveField()
  startedAt({ state }: LoadedMatch): Date {
    return new Date(state.startedAt);
  }

  @ResolveField()
  endedAt({ state }: LoadedMatch): Date | null {
    return dateOf(state.endedAt);
  }

  @ResolveField()
  winner({ state }: LoadedMatch, _: unknown, context: Context): Promise<Player | null> | null {
    const winnerId = state.voided ? null : state.outcome?.winnerId;
    return winnerId ? context.load(Players, winnerId) : null;
  }

  @ResolveField()
  ending({ state }: LoadedMatch): Ending | null {
    return state.voided ? null : (state.outcome?.ending ?? null);
  }

  @ResolveField()
  wait({ state }: LoadedMatch, _: unknown, { platform }: Context): object | null {
    const wait = waitOf(state);
    if (!wait) return null;
    const { kind, playerIds } = wait;
    const pendingCount =
      kind === 'THROW'
        ? playerIds.size - state.sealed.size
        : [...playerIds].filter((id) => isToMove(state, id, platform.clock.now())).length;
    // Whoever has conceded the open round counts as having acted.
    const awaited = kind === 'THROW' ? state.seats.size - state.eliminations.size : playerIds.size;
    return {
      kind,
      round: currentRound(state),
      since: new Date(state.waitingSince),
      deadline: dateOf(state.deadline),
      actedCount: awaited - pendingCount,
      pendingCount,
    };
  }

  @ResolveField()
  pausedUntil({ state: { pausedUntil } }: LoadedMatch, _: unknown, { platform }: Context): Date | null {
    return pausedUntil !== null && pausedUntil > platform.clock.now() ? new Date(pausedUntil) : null;
  }

  @ResolveField()
  async viewerCanOfficiate({ leagueId, state }: LoadedMatch, _: unknown, context: Context): Promise<boolean> {
    const caller = await context.caller();
    if (!organizes(caller, leagueId)) return false;
    return checkAuthority(caller, leagueId, state, await context.load(Officials, leagueId)).ok;
  }

  @ResolveField()
  interventions({ leagueId, state }: LoadedMatch, args: PageArgs, context: Context): Connection<object> {
    const all = state.interventions.toArray().map(({ kind, at, author, until }, index) => ({
      index,
      kind,
      at: new Date(at),
      until: dateOf(until),
      ownMatch: author?.ownMatch ?? false,
      authorName: () =>
        author?.accountId && context.load(AuthorNames, { accountId: author.accountId, leagueId }),
      reason: () => author?.reasonId && context.load(Reasons, author.reasonId),
    }));
    return pageOf(all, readPage(args, 'number'), ({ index }) => [index]);
  }

  @ResolveField()
  selfOfficiated({ state }: LoadedMatch): boolean {
    return state.selfOfficiated;
  }
}
