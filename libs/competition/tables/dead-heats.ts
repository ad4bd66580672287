import type { Stage } from '../stage/stage';
import { groupsOf } from './groups';

export interface Ranked {
  readonly playerId: string;
  readonly rank: number;
}

/** Players who are level after every tie-break, with a line between them. */
export interface DeadHeat {
  readonly line: 'PLAYOFF' | 'PROMOTION' | 'RELEGATION';
  /** Null if they are in different stages. */
  readonly stageId: string | null;
  /** In the order that stands, or would by seed. */
  readonly playerIds: readonly string[];
  /** How many of them are above the line. */
  readonly places: number;
  readonly settledBy: 'ORGANIZER' | 'STAGE_ORDER' | null;
}

/** The latest order that an organizer has given for all of these players. */
export function rulingOn(
  { settledTies }: Stage,
  playerIds: readonly string[],
): readonly string[] | undefined {
  return settledTies.findLast((order) => playerIds.every((id) => order.includes(id)));
}

/** `rows` are those of a stage's table who are still in the running. */
export function heatsAcross(
  line: DeadHeat['line'],
  stage: Stage,
  rows: readonly Ranked[],
  aboveIds: ReadonlySet<string>,
): DeadHeat[] {
  return groupsOf(rows, (a, b) => a.rank - b.rank).flatMap((group) => {
    const playerIds = group.map(({ playerId }) => playerId);
    const places = playerIds.filter((id) => aboveIds.has(id)).length;
    if (places === 0 || places === group.length) return [];
    return {
      line,
      stageId: stage.id,
      playerIds,
      places,
      settledBy: rulingOn(stage, playerIds) ? 'ORGANIZER' : null,
    };
  });
}

export function isOpenHeat({ settledBy }: DeadHeat): boolean {
  return settledBy === null;
}
