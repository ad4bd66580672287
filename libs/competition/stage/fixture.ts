import type { MatchResult, Sides } from './events';
import { type Fixture, personOf, type Stage } from './stage';

/** Where a fixture stands, by its matches. */
export interface Verdict {
  readonly status: 'SCHEDULED' | 'PLAYING' | 'PLAYED' | 'WALKOVER' | 'CANCELLED';
  readonly settled: boolean;
  readonly winnerId: string | null;
  /** The match that is on, or that decided it. */
  readonly matchId?: string;
  readonly result?: MatchResult;
}

const SCHEDULED: Verdict = { status: 'SCHEDULED', settled: false, winnerId: null };
const CANCELLED: Verdict = { status: 'CANCELLED', settled: true, winnerId: null };

export function verdictOf(stage: Stage, fixture: Fixture): Verdict {
  if (fixture.cancelled) return CANCELLED;
  if (fixture.bye) return { status: 'WALKOVER', settled: true, winnerId: fixture.sides[0] };
  if (fixture.award) return { status: 'WALKOVER', settled: true, winnerId: fixture.award.winnerId };

  // A knockout needs a winner: a void match is played again, and so is the first draw.
  const knockout = stage.setUp.format === 'KNOCKOUT';
  let draws = 0;
  for (const matchId of fixture.matchIds) {
    const result = stage.results.get(matchId);
    if (!result) return { status: 'PLAYING', settled: false, winnerId: null, matchId };
    if (!knockout && result.kind === 'VOID') return CANCELLED;
    const drawn = knockout && result.kind === 'DRAWN';
    if (result.kind === 'VOID' || (drawn && ++draws === 1)) continue;
    const winnerId = drawn ? higherSeed(stage, fixture.sides) : result.winnerId;
    return { status: 'PLAYED', settled: true, winnerId, matchId, result };
  }
  return SCHEDULED;
}

function higherSeed(stage: Stage, [upper, lower]: Sides): string | null {
  const seedOf = (playerId: string | null): number => stage.entrants.get(playerId ?? '')?.seed ?? Infinity;
  return seedOf(upper) <= seedOf(lower) ? upper : lower;
}

/** Whether it has a match that is on or has a result. Until then its players can change by themselves. */
export function hasBegun(stage: Stage, fixture: Fixture): boolean {
  return fixture.matchIds.some((matchId) => stage.results.get(matchId)?.kind !== 'VOID');
}

export function playersOf(sides: Sides): string[] {
  return sides.filter((playerId) => playerId !== null);
}

export function involves(stage: Stage, fixture: Fixture, playerId: string): boolean {
  return fixture.sides.some((side) => side !== null && personOf(stage, side) === playerId);
}

export function sameSides(a: Sides, b: Sides | undefined): boolean {
  return a[0] === b?.[0] && a[1] === b[1];
}

/** The matches that the stage believes to be on, with their fixtures. */
export function openMatches(stage: Stage): { fixture: Fixture; matchId: string }[] {
  return [...stage.fixtures].flatMap((fixture) =>
    fixture.matchIds
      .filter((matchId) => !stage.results.has(matchId))
      .map((matchId) => ({ fixture, matchId })),
  );
}
