import { openingDraw } from '../stage/decisions/draft-decisions';
import { eventOf } from '../stage/events';
import { after } from '../stage/progress';
import { activeIds, isSeated, type Stage } from '../stage/stage';
import { rulingOn } from '../tables/dead-heats';
import { groupsOf } from '../tables/groups';
import { qualifiersFor } from '../tables/qualification';
import type { StageResults } from '../tables/results';
import type { StageTable } from '../tables/tables';
import { evenly, type Luck } from './luck';

export function awaitsQualifiers({ status, setUp }: Stage): boolean {
  return status === 'DRAFT' && Boolean(setUp.qualification);
}

/** A draft, started with these seeds. */
export function drawnWith(draft: Stage, playerIds: readonly string[]): StageResults {
  const entries = playerIds.map((playerId) =>
    eventOf(draft, 'EntrantAdded', { playerId, byAccountId: null }),
  );
  const stage = after(draft, [eventOf(draft, 'StageCleared', {}), ...entries], 0);
  return { stage: after(stage, openingDraw(stage), 0), games: new Map() };
}

/** Starts a draft that has its players and no draw. Any other stage is left as it is. */
export function begun(results: StageResults): StageResults {
  const { stage } = results;
  const isDue = stage.status === 'DRAFT' && stage.roundCount === 0 && !awaitsQualifiers(stage);
  return isDue ? drawnWith(stage, activeIds(stage)) : results;
}

/** Who goes through to a draft from finished tables, in seed order. Lots settle a dead heat, in place of the organizer. */
export function qualifiersByLot(draft: Stage, tables: readonly StageTable[], luck: Luck): string[] {
  const sources = tables.filter(({ stage }) => draft.setUp.qualification?.stageIds.includes(stage.id));
  const bySeed = new Set(qualifiersFor(draft, sources));
  const drawn = sources.map((table) => byLot(table, bySeed, luck));
  return qualifiersFor(draft, drawn) ?? [];
}

function byLot(table: StageTable, throughIds: ReadonlySet<string>, luck: Luck): StageTable {
  const rows = levelGroups(table).flatMap((group) => {
    const through = group.filter(({ card }) => throughIds.has(card.playerId)).length;
    if (through === 0 || through === group.length) return group;
    const left = [...group];
    return group.flatMap(() => left.splice(luck.pick(evenly(left.length)), 1));
  });
  return { ...table, rows };
}

/** The rows in groups that only an organizer could put in order. */
export function levelGroups({ stage, rows }: StageTable): StageTable['rows'][] {
  const seated = rows.filter(({ card }) => isSeated(card.entrant));
  return groupsOf(seated, (a, b) => a.rank - b.rank).flatMap((group) =>
    rulingOn(
      stage,
      group.map(({ card }) => card.playerId),
    )
      ? group.map((row) => [row])
      : [group],
  );
}
