import { ok, refuse, type Result } from '@throwdown/kernel';
import type { PairedRound } from '../pairing/round';
import { eventOf, type Particulars, type Sides, type Source, type StageEvent } from './events';
import { fixtureIdAt, type Stage } from './stage';

/** A place in a round: two sides, or one player's bye. */
export interface Place extends Readonly<Particulars> {
  readonly round: number;
  readonly slot: number;
  readonly sides: Sides;
  readonly sources?: Source[];
  readonly byeId?: string | undefined;
}

export function scheduled(stage: Stage, places: readonly Place[]): StageEvent[] {
  return places.map(({ round, slot, sides, byeId, ...rest }, index) => {
    const place = { fixtureId: fixtureIdAt(stage, stage.fixtures.size + index), round, slot };
    return byeId === undefined
      ? eventOf(stage, 'FixtureScheduled', { ...place, sides, ...rest })
      : eventOf(stage, 'ByeGiven', { ...place, playerId: byeId });
  });
}

export function placesOf(round: number, { pairs }: PairedRound<string>): Place[] {
  return pairs.map(([a, b], index) => ({ round, slot: index + 1, sides: [a, b] }));
}

/** The late entry of a format that finds its players round by round, so that nothing is scheduled yet. */
export function joinNextRound({ rounds, roundCount }: Stage): Result<StageEvent[]> {
  return rounds.size < roundCount ? ok([]) : refuse('TOO_LATE', 'The last round has already opened.');
}
