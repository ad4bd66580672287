import type { MatchResult, Sides } from './events';
import { targetOf } from './set-up';
import { findFixture, type Fixture, personOf, type Stage } from './stage';

/** Where a fixture stands, by its matches. */
export interface Verdict {
  readonly status: 'SCHEDULED' | 'PLAYING' | 'PLAYED' | 'WALKOVER' | 'CANCELLED';
  readonly settled: boolean;
  readonly winnerId: string | null;
  /** The match that is on, or that decided it. */
  readonly matchId?: string;
  readonly result?: MatchResult;
  /** Who won each of the matches that count so far. */
  readonly gameWinnerIds?: readonly (string | null)[];
}

const SCHEDULED: Verdict = { status: 'SCHEDULED', settled: false, winnerId: null };
const CANCELLED: Verdict = { status: 'CANCELLED', settled: true, winnerId: null };

export function verdictOf(stage: Stage, fixture: Fixture): Verdict {
  if (fixture.cancelled) return CANCELLED;
  if (fixture.bye) return { status: 'WALKOVER', settled: true, winnerId: fixture.sides[0] };
  if (fixture.award) return { status: 'WALKOVER', settled: true, winnerId: fixture.award.winnerId };

  if (fixture.matchIds.length === 0) return isSpare(stage, fixture) ? CANCELLED : SCHEDULED;

  // Where a winner is needed, a void match is played again, and so is the first draw between two sides.
  const { needsWinner, bestOf = 1 } = fixture;
  const gameWinnerIds: (string | null)[] = [];
  let draws = 0;
  for (const matchId of fixture.matchIds) {
    const result = stage.results.get(matchId);
    if (!result) return { status: 'PLAYING', settled: false, winnerId: null, matchId, gameWinnerIds };
    if (!needsWinner && result.kind === 'VOID') return CANCELLED;
    const drawn = needsWinner && result.kind === 'DRAWN' && fixture.playerIds === undefined;
    if (result.kind === 'VOID' || (drawn && ++draws === 1)) continue;
    const winnerId = drawn ? higherSeed(stage, fixture.sides) : result.winnerId;
    gameWinnerIds.push(winnerId);
    // Whoever forfeits one match of several is not there for the rest.
    if (result.forfeit || 2 * gameWinnerIds.filter((id) => id === winnerId).length > bestOf)
      return { status: 'PLAYED', settled: true, winnerId, matchId, result, gameWinnerIds };
  }
  return !hasBegun(stage, fixture) && isSpare(stage, fixture) ? CANCELLED : { ...SCHEDULED, gameWinnerIds };
}

/** Whether a correction calls for it after its season has closed. A stage of an open season would have reopened. */
export function isForgone(stage: Stage, fixture: Fixture): boolean {
  return stage.status === 'FINISHED' && verdictOf(stage, fixture).status === 'SCHEDULED';
}

/** As it is shown: one that will not be played is off. */
export function statusOf(stage: Stage, fixture: Fixture): Verdict['status'] {
  return isForgone(stage, fixture) ? 'CANCELLED' : verdictOf(stage, fixture).status;
}

/** Whether it is the reset of a grand final that its unbeaten side did not lose. A correction can change that. */
export function isSpare(stage: Stage, { section, sources }: Fixture): boolean {
  const final = section === 'RESET' && findFixture(stage, sources[0]?.fixtureId ?? '');
  if (!final) return false;
  const { settled, winnerId } = verdictOf(stage, final);
  return settled && (winnerId === null || final.sides[0] === null || winnerId === final.sides[0]);
}

function higherSeed(stage: Stage, [upper, lower]: Sides): string | null {
  const seedOf = (playerId: string | null): number => stage.entrants.get(playerId ?? '')?.seed ?? Infinity;
  return seedOf(upper) <= seedOf(lower) ? upper : lower;
}

/** Each side's score, once a fixture has one. In a best of several it is the matches won so far. */
export function scoresOf(stage: Stage, fixture: Fixture): (number | null)[] {
  const { status, winnerId, result, gameWinnerIds } = verdictOf(stage, fixture);
  const { bestOf = 1, target } = fixture;
  return fixture.sides.map((playerId) => {
    if (playerId === null) return null;
    if (bestOf > 1 && playerId === winnerId) return (bestOf + 1) / 2;
    if (status === 'WALKOVER') return playerId === winnerId ? targetOf(stage.setUp, target) : 0;
    if (bestOf > 1) return gameWinnerIds?.filter((id) => id === playerId).length ?? null;
    return result?.scores[playerId] ?? null;
  });
}

/** A walkover in a round that is yet to open is provisional: its winner may withdraw too. */
export function isUndecided(stage: Stage, fixture: Fixture): boolean {
  const { status } = verdictOf(stage, fixture);
  return status === 'SCHEDULED' || (fixture.award !== undefined && fixture.round > stage.rounds.size);
}

export function allSettled(stage: Stage, upToRound: number): boolean {
  return stage.fixtures.every((fixture) => fixture.round > upToRound || verdictOf(stage, fixture).settled);
}

/** Whether its round has opened, or it has been given a time of its own. */
export function isReleased(stage: Stage, { moved, round }: Fixture): boolean {
  return moved === true || round <= stage.rounds.size;
}

/** Whether it has a match that is on or has a result. Until then its players can change by themselves. */
export function hasBegun(stage: Stage, fixture: Fixture): boolean {
  return fixture.matchIds.some((matchId) => stage.results.get(matchId)?.kind !== 'VOID');
}

export function playersOf(sides: Sides): string[] {
  return sides.filter((playerId) => playerId !== null);
}

/** Those who are known to be in it: its two sides, or all who sit at a heat. */
export function playersIn({ playerIds, sides }: Fixture): readonly string[] {
  return playerIds ?? playersOf(sides);
}

/** A match that is still on, although a correction to an earlier one has settled their fixture. */
export function needlessMatchOf(stage: Stage, fixture: Fixture): string | undefined {
  const matchId = fixture.matchIds.at(-1) ?? '';
  return verdictOf(stage, fixture).status === 'PLAYED' && !stage.results.has(matchId) ? matchId : undefined;
}

export function involves(stage: Stage, fixture: Fixture, playerId: string): boolean {
  return fixture.sides.some((side) => side !== null && personOf(stage, side) === playerId);
}

/** Whether two players have a fixture that counts. */
export function haveMet(stage: Stage, playerId: string, otherId: string): boolean {
  return stage.fixtures.some(
    (fixture) =>
      involves(stage, fixture, playerId) &&
      involves(stage, fixture, otherId) &&
      verdictOf(stage, fixture).status !== 'CANCELLED',
  );
}

export function sameSides(a: readonly (string | null)[], b: readonly (string | null)[]): boolean {
  return a.length === b.length && a.every((playerId, side) => playerId === b[side]);
}

/** The matches that the stage believes to be on, with their fixtures. */
export function openMatches(stage: Stage): { fixture: Fixture; matchId: string }[] {
  return [...stage.fixtures].flatMap((fixture) =>
    fixture.matchIds
      .filter((matchId) => !stage.results.has(matchId))
      .map((matchId) => ({ fixture, matchId })),
  );
}
