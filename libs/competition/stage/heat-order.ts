import { verdictOf } from './fixture';
import type { Fixture, Stage } from './stage';

export interface Finish {
  readonly playerId: string;
  /** How many at the table lasted longer, and how many went out sooner. */
  readonly behind: number;
  readonly outlasted: number;
}

/** How the players of a heat or its final finished. Empty until it is settled. */
export function finishesIn(stage: Stage, fixture: Fixture): Finish[] {
  const { status, winnerId, result } = verdictOf(stage, fixture);
  if (status === 'WALKOVER') return winnerId ? [{ playerId: winnerId, behind: 0, outlasted: 0 }] : [];
  if (!result) return [];
  const { playerIds = [] } = fixture;
  const lasted = (playerId: string): number => {
    if (playerId === winnerId) return Infinity;
    // Whoever has no round and no share in a draw was not there at the start.
    const there = (stage.entrants.get(playerId)?.leftAt ?? Infinity) > (fixture.span?.opensAt ?? 0);
    return result.outIn?.[playerId] ?? (winnerId === null && there ? Infinity : 0);
  };
  const order = playerIds.map(lasted).sort((a, b) => (a === b ? 0 : a - b));
  return playerIds.map((playerId) => ({
    playerId,
    behind: order.length - 1 - order.lastIndexOf(lasted(playerId)),
    outlasted: order.indexOf(lasted(playerId)),
  }));
}

/** Players who went out together at the line all go on, unless they were the first to go. */
export function throughFrom(stage: Stage, heat: Fixture): string[] {
  if (heat.nextIds.length === 0) return [];
  const { advancing = 0 } = stage.setUp;
  return finishesIn(stage, heat).flatMap(({ playerId, behind, outlasted }) =>
    behind < advancing && (outlasted > 0 || heat.award) ? playerId : [],
  );
}
